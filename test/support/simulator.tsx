import { StrictMode } from 'react';
import { expect, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { FlowSimulator } from 'approval-flow-designer';
import 'approval-flow-designer/style.css';
import { directory } from '../../demo/samples/organisation.ts';

export const button = (name) => page.getByRole('button', { name, exact: true });
export const press = (name) => button(name).click();
export const card = (name) => page.getByRole('group', { name, exact: true });
export const textOf = (selector) => document.querySelector(selector)?.textContent ?? '';
export const expectIn = (selector, text) => expect.poll(() => textOf(selector)).toContain(text);
export const expectTold = (text) => expectIn('.afd-timeline', text);
export const expectRoute = (text) => expectIn('.afd-route', text);
export const markOf = (id) => document.querySelector(`[data-node-id="${id}"]`)?.dataset.mark;
export const expectMark = (id, tone) => expect.poll(() => markOf(id)).toBe(tone);

export function openSimulator(flow, props = {}) {
  return render(
    <StrictMode>
      <div style={{ width: 1400, height: 860 }}>
        <FlowSimulator flow={flow} directory={directory} {...props} />
      </div>
    </StrictMode>,
  );
}

/** Submits the request, and steps on until it waits for something. */
export async function submit() {
  await expect.element(button('Step through')).toHaveAttribute('aria-disabled', 'false');
  await press('Step through');
  await expectTold('submitted the request');
  while (!document.querySelector('.afd-step-card')) await press('Next step');
}

export async function pick(label, name) {
  await page.getByLabelText(label, { exact: true }).click();
  await page.getByRole('option', { name }).click();
}

export async function choose(menu, item) {
  await press(menu);
  await page.getByRole('menuitem', { name: item }).click();
}

/** The text of the file that `start` makes the page download. */
export async function downloaded(start) {
  let link;
  const catchLink = (event) => {
    event.preventDefault();
    link = event.target;
  };
  const create = document.createElement.bind(document);
  const spy = vi.spyOn(document, 'createElement').mockImplementation((tag) => {
    const element = create(tag);
    if (tag === 'a') element.addEventListener('click', catchLink);
    return element;
  });
  await start();
  await expect.poll(() => link).toBeDefined();
  spy.mockRestore();
  return (await fetch(link.href)).text();
}
