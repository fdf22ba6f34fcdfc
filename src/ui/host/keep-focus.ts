import { focusHome } from './focus-home.ts';

/** Lets a menu or dialog that is closing hand the focus back first, which it does in a timer. */
const GRACE_MS = 30;

function ancestorsOf(element: Element, root: HTMLElement): HTMLElement[] {
  const chain: HTMLElement[] = [];
  for (let at = element.parentElement; at && root.contains(at); at = at.parentElement) {
    chain.push(at);
  }
  return chain;
}

function shelter(box: HTMLElement): void {
  if (!box.hasAttribute('tabindex')) {
    box.tabIndex = -1;
    box.dataset.afdShelter = '';
    const restore = () => {
      box.removeAttribute('tabindex');
      delete box.dataset.afdShelter;
    };
    box.addEventListener('blur', restore, { once: true });
  }
  box.focus({ preventScroll: true });
}

/**
 * When the focused control is removed, as a Remove button is along with its row, gives the focus to
 * what surrounded it. A browser would give it to the page, where no shortcut reaches us.
 * Returns the function that stops this.
 */
export function keepFocus(root: HTMLElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let held: { control: Element; chain: HTMLElement[] } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check() {
    const { activeElement, body } = root.ownerDocument;
    if (!held || held.control.matches(':focus')) return;
    const { control, chain } = held;
    held = undefined;
    observer.disconnect();
    if (control.isConnected || activeElement !== body) return;
    const box = chain.find((each) => each.isConnected && each.offsetParent);
    if (box && box !== root) shelter(box);
    else focusHome(root);
  }

  function checkSoon() {
    clearTimeout(timer);
    timer = setTimeout(check, GRACE_MS);
  }

  function hold({ target }: FocusEvent) {
    const control = target as Element;
    held = { control, chain: ancestorsOf(control, root) };
    observer.disconnect();
    for (const box of held.chain) observer.observe(box, { childList: true });
  }

  // Not every browser sends `focusout` for an element that is removed.
  const observer = new MutationObserver(checkSoon);
  root.addEventListener('focusin', hold, { signal });
  root.addEventListener('focusout', checkSoon, { signal });
  return () => {
    listening.abort();
    observer.disconnect();
    clearTimeout(timer);
  };
}
