import { expect } from 'vitest';
import { page } from 'vitest/browser';

function located(selector, within = document) {
  return page.elementLocator(within.querySelector(selector));
}

export const card = (id, within) => located(`[data-node-id="${id}"]`, within);
export const line = (id, within) => located(`[data-edge-id="${id}"]`, within);
export const plus = (edgeId, within) => located(`[data-insert-on="${edgeId}"]`, within);
export const canvas = () => page.getByRole('application', { name: 'Flow diagram' });
export const menuItem = (name) => page.getByRole('menuitem', { name, exact: true });

/** The ids of the nodes and edges that are drawn as selected. */
export const selected = (within = document) =>
  Array.from(
    within.querySelectorAll('.afd-pane [aria-current]'),
    ({ dataset }) => dataset.nodeId ?? dataset.edgeId,
  ).sort((one, other) => one.localeCompare(other));

/** A flow's edges, written as in a sketch. */
export const wiring = ({ edges }) =>
  edges.map(({ from, to, condition }) => `${from}${condition ? ` [${condition}]` : ''} -> ${to}`);

export function isInView(nodeId, within = document) {
  const box = within.querySelector(`[data-node-id="${nodeId}"]`)?.getBoundingClientRect();
  const pane = within.querySelector('.afd-pane').getBoundingClientRect();
  return (
    box?.width > 0 &&
    box.left >= pane.left &&
    box.right <= pane.right &&
    box.top >= pane.top &&
    box.bottom <= pane.bottom
  );
}

/** How far, on screen, any edge's line ends from the border of its node. */
function widestGap({ edges }, within) {
  const gaps = edges.flatMap(({ id, from, to }) => {
    const path = within.querySelector(`[data-edge-id="${id}"] path`);
    return [
      [from, 0],
      [to, path.getTotalLength()],
    ].map(([nodeId, length]) => {
      const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
      const box = within.querySelector(`[data-node-id="${nodeId}"]`).getBoundingClientRect();
      return Math.abs(Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom));
    });
  });
  return Math.max(...gaps);
}

export async function expectEdgesToMeetNodes(flow, within = document) {
  await expect.poll(() => widestGap(flow, within)).toBeLessThan(1.5);
}
