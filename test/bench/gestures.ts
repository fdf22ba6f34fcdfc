import assert from 'node:assert/strict';
import { interleave } from './timing.ts';

const PAN_MOVES = 20;
const DRAG_MOVES = 23;

/** Selects a node, at zoom 1 and in view. */
export async function goTo(tab, nodeId) {
  await tab.call('focus', nodeId);
  await tab.settle();
}

export async function fit(tab) {
  const before = await tab.call('view');
  await tab.call('fit');
  await tab.evaluate('new Promise(requestAnimationFrame)');
  assert.notEqual(await tab.call('view'), before, 'Fitting changed nothing.');
}

/** The cost of one move of the mouse while the fitted flow is being panned. */
export async function pan(tab) {
  const { mouse } = tab.page;
  await fit(tab);
  await mouse.move(300, 600);
  await tab.settle();
  const before = await tab.call('view');
  await tab.mouse('mousePressed', 300, 600);
  await tab.mouse('mouseMoved', 310, 600);
  const spent = await tab.cost('pan', async () => {
    for (let move = 1; move <= PAN_MOVES; move++)
      await tab.mouse('mouseMoved', 310 + 5 * move, 600 - 2 * move);
  });
  assert.notEqual(await tab.call('view'), before, 'The pan moved nothing.');
  return spent / PAN_MOVES;
}

/** The cost of dragging a node, from the press to the paint after the release. */
export async function drag(tab, nodeId) {
  const { mouse } = tab.page;
  await goTo(tab, nodeId);
  const box = await tab.page.locator(await tab.call('selectorOf', nodeId)).boundingBox();
  assert.ok(Math.abs(box.width - 232) < 20, 'The node is not at zoom 1.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const before = await tab.call('positionOf', nodeId);
  await mouse.move(x, y);
  const spent = await tab.cost('drag', async () => {
    await tab.mouse('mousePressed', x, y);
    for (let move = 1; move <= DRAG_MOVES; move++)
      await tab.mouse('mouseMoved', x - 6 * move, y + move);
    await tab.mouse('mouseReleased', x - 6 * DRAG_MOVES, y + DRAG_MOVES);
  });
  assert.notEqual(await tab.call('positionOf', nodeId), before, 'The drag moved nothing.');
  return spent;
}

/** The cost of a keystroke in the name of the selected step. */
export async function keystroke(tab, nodeId) {
  const { keyboard } = tab.page;
  await tab.page.getByRole('textbox', { name: 'Name', exact: true }).click();
  await keyboard.press('End');
  const [spent] = await interleave([() => tab.cost('keystroke', () => keyboard.press('x'))], 9, 1);
  assert.match(await tab.call('nameOf', nodeId), /x{10}$/, 'The typing changed nothing.');
  return spent;
}

/** The costs of adding a step after `nodeId` and of undoing that. `prepare` gives the last action. */
async function addAndUndo(tab, nodeId, name, prepare) {
  const size = await tab.call('nodeCount');
  async function round() {
    await tab.call('focus', nodeId);
    const action = await prepare();
    await tab.settle();
    const added = await tab.cost(name, action);
    assert.equal(await tab.call('nodeCount'), size + 1, `The ${name} added nothing.`);
    await tab.page.locator('.afd-pane').focus();
    await tab.settle();
    const undo = await tab.cost('undo', () => tab.page.keyboard.press('ControlOrMeta+z'));
    assert.equal(await tab.call('nodeCount'), size, 'The undo removed nothing.');
    return { [name]: added, undo };
  }
  return round;
}

export function insertion(tab, nodeId) {
  const { keyboard, mouse } = tab.page;
  return addAndUndo(tab, nodeId, 'insert', async () => {
    await keyboard.press('a');
    await tab.page.getByRole('menuitem', { name: 'Approval', exact: true }).hover();
    await mouse.down();
    return () => mouse.up();
  });
}

export function pasting(tab, nodeId) {
  const { keyboard } = tab.page;
  return addAndUndo(tab, nodeId, 'paste', async () => {
    await keyboard.press('ControlOrMeta+c');
    return () => keyboard.press('ControlOrMeta+v');
  });
}

/** The cost of one press of the simulator's “Next step”. */
export async function step(tab, runs) {
  const { page } = tab;
  await page.getByRole('button', { name: 'Next step', disabled: false }).focus();
  await tab.settle();
  const told = () => tab.evaluate(`document.body.innerHTML`);
  async function press() {
    const before = await told();
    const spent = await tab.cost('step', () => page.keyboard.press('Enter'));
    assert.notEqual(await told(), before, 'The simulator did not move.');
    return spent;
  }
  return (await interleave([press], runs))[0];
}

/** As `step`, in a request that is submitted from the designer. */
export async function simulatorStep(tab) {
  await tab.page.getByRole('tab', { name: 'Simulate' }).click();
  await tab.page.getByRole('button', { name: 'Step through', disabled: false }).click();
  return step(tab, 7);
}
