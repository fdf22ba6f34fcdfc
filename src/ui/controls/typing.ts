/** Whether keys pressed on this element are text, and so must not act as shortcuts. */
export function isTypingIn(target: EventTarget | null): boolean {
  const editable = 'input:not([type=checkbox], [type=radio]), textarea, [contenteditable], .nokey';
  return target instanceof Element && target.closest(editable) !== null;
}
