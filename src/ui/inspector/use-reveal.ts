import { useEffect, useRef } from 'react';
import type { Place } from '../store/state.ts';

const CONTROL = ':is(input, select, textarea, button):enabled:not([tabindex="-1"])';

/** A request is answered once, however often the settings are drawn again afterwards. */
const answered = new WeakSet<Place>();

/** Puts the keyboard on the setting that `reveal` asks for, inside the element given the ref. */
export function useReveal(reveal: Place | undefined, name: string | number | undefined) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!reveal || name === undefined || answered.has(reveal)) return;
    answered.add(reveal);
    const setting = box.current?.querySelector(`[data-setting="${CSS.escape(String(name))}"]`);
    // A branch without a condition, or a step without that setting, still takes the keyboard.
    const control =
      setting?.querySelector<HTMLElement>('[aria-invalid="true"]') ??
      setting?.querySelector<HTMLElement>(CONTROL) ??
      box.current?.querySelector<HTMLElement>('summary');
    control?.focus();
  }, [reveal, name]);
  return box;
}
