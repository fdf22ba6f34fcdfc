import { commands } from 'vitest/browser';

/** The middle of an element or locator, in client coordinates. A point is returned as it is. */
export function centreOf(target) {
  const element = target.element?.() ?? target;
  if (!(element instanceof Element)) return element;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export const mouse = (...steps) => commands.mouse(steps);

/** Presses the real mouse on one element, locator or point, and releases it on another. */
export function drag(from, to) {
  return mouse(
    { move: centreOf(from) },
    { press: 'down' },
    { move: centreOf(to), steps: 8 },
    { press: 'up' },
  );
}
