/** Puts the keyboard back on the outline or canvas, whichever is showing. */
export function focusHome(root: HTMLElement | null): void {
  const homes = root?.querySelectorAll<HTMLElement>('[data-afd-home]') ?? [];
  [...homes].find((home) => home.offsetParent !== null)?.focus({ preventScroll: true });
}
