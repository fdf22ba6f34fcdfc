import { inDesigner, inFreshTab } from '../browser.ts';
import { arrangedByHand, middleStep, nestOf, SIZES } from '../flows.ts';
import * as gestures from '../gestures.ts';
import { plainBpmn } from '../plain-bpmn.ts';
import { count, faster, growth } from '../report.ts';
import { interleave } from '../timing.ts';

const TARGETS = {
  open: { 50: 1, 500: 4, 2000: 8 },
  pan: { 500: 3, 2000: 10 },
  drag: { 50: 1, 500: 3, 2000: 10 },
};

/** The medians of `visit` in our page and in the peer's, each given the flow as its own kind of text. */
function sideBySide(flow, runs, visit) {
  const texts = { designer: JSON.stringify(flow), 'bpmn-js': plainBpmn(flow) };
  const contenders = Object.entries(texts).map(
    ([name, text]) =>
      () =>
        inFreshTab(name, (tab) => visit(tab, text)),
  );
  return interleave(contenders, runs);
}

export async function* open() {
  for (const size of SIZES) {
    const [ours, theirs] = await sideBySide(nestOf(size), 5, async (tab, text) => {
      await tab.evaluate(`window.text = ${JSON.stringify(text)}, 0`);
      const before = await tab.busyTime();
      const painted = await tab.cost('open', () => tab.evaluate('subject.open(text)'));
      await tab.settle();
      return { painted, idle: (await tab.busyTime()) - before };
    });
    const work = `Open, ${count(size)} nodes`;
    yield faster(work, ours.painted, 'bpmn-js', theirs.painted, TARGETS.open[size]);
    yield faster(`${work}, until background work ends`, ours.idle, 'bpmn-js', theirs.idle);
  }
}

function gestureRow(work, gesture, targets) {
  return async function* () {
    for (const size of SIZES) {
      const flow = nestOf(size);
      const [ours, theirs] = await sideBySide(flow, 3, async (tab, text) => {
        await tab.call('open', text);
        return gesture(tab, middleStep(flow));
      });
      yield faster(`${work}, ${count(size)} nodes`, ours, 'bpmn-js', theirs, targets[size]);
    }
  };
}

export const pan = gestureRow('Pan, per move, fitted', gestures.pan, TARGETS.pan);
export const drag = gestureRow('Drag a node at zoom 1', gestures.drag, TARGETS.drag);

function editCosts(flow) {
  const nodeId = middleStep(flow);
  return inDesigner(flow, async (tab) => {
    await gestures.goTo(tab, nodeId);
    const keystroke = await gestures.keystroke(tab, nodeId);
    const [costs] = await interleave([await gestures.insertion(tab, nodeId)], 2);
    return { keystroke, ...costs };
  });
}

export async function* edit() {
  const arrangements = { tidy: (flow) => flow, 'arranged by hand': arrangedByHand };
  for (const [arrangement, arrange] of Object.entries(arrangements)) {
    const contenders = [50, 2000].map((size) => () => editCosts(arrange(nestOf(size))));
    const [small, large] = await interleave(contenders, 3);
    for (const [key, name] of Object.entries({
      keystroke: 'Keystroke',
      insert: 'Insert',
      undo: 'Undo',
    })) {
      yield growth(
        `${name} to paint, 2,000 nodes, ${arrangement}`,
        large[key],
        small[key],
        '50',
        3,
      );
    }
  }
}
