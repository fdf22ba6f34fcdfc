import type { Wording } from './wording.ts';

export interface PolicyLine extends Wording {
  indent: number;

  number?: number;
  /** Stated for a line past the deepest indent. */
  level?: string;
}

export interface Policy {
  title: string;
  subtitle: string;
  locale: string;
  lines: PolicyLine[];
}

/** Text goes in as text, and styles as properties, which a content security policy allows. */
function writePolicy(page: Document, { title, subtitle, locale, lines }: Policy, font: string) {
  const add = (parent: Element, tag: string, style: string, text = '') => {
    const element = parent.appendChild(page.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  };
  page.title = title;
  page.documentElement.lang = locale;
  page.body.style.cssText =
    'margin: 0; font-size: 11pt; line-height: 1.45; overflow-wrap: anywhere';
  page.body.style.fontFamily = font;
  add(page.body, 'h1', 'margin: 0; font-size: 18pt', title);
  add(
    page.body,
    'p',
    'margin: 2pt 0 14pt; padding-bottom: 8pt; border-bottom: 1px solid',
    subtitle,
  );
  for (const { indent, number, level, lead, text, rules } of lines) {
    const row = add(page.body, 'div', 'display: flex; padding: 3pt 0; break-inside: avoid');
    add(row, 'span', 'flex: none; width: 3em', number === undefined ? '' : `${number}.`);
    const body = add(row, 'div', `margin-inline-start: ${indent * 1.5}em`);
    if (level) add(body, 'small', 'margin-inline-end: 0.5em', level);
    if (lead) add(body, 'strong', '', lead);
    add(body, 'span', number === undefined ? 'font-style: italic' : '', text);
    if (rules) add(body, 'div', 'font-size: 9.5pt; opacity: 0.75', rules);
  }
}

/** Prints from a frame of its own inside `holder`, so the host's page needs no print styles. */
export function printPolicy(holder: HTMLElement, policy: Policy): void {
  const frame = holder.ownerDocument.createElement('iframe');
  frame.title = policy.title;
  frame.tabIndex = -1;
  holder.replaceChildren(frame);
  const view = frame.contentWindow!;
  writePolicy(view.document, policy, getComputedStyle(holder).fontFamily);
  view.print();
}
