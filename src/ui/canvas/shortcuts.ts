import type { KeyboardEvent } from 'react';
import type { MessageKey } from '../../core/messages/message.ts';
import type { canvasMessages } from './messages.ts';

export interface Shortcut {
  /** Alternatives. `Mod` is ⌘ or Ctrl, and `Arrows` is any of the four. */
  keys: readonly string[];
  messageKey: MessageKey<typeof canvasMessages>;
}

export const SHORTCUTS = {
  walk: { keys: ['Arrows'], messageKey: 'canvas.key.walk' },
  jump: { keys: ['Home', 'End'], messageKey: 'canvas.key.ends' },
  settings: { keys: ['Enter'], messageKey: 'canvas.key.settings' },
  add: { keys: ['A', 'Insert'], messageKey: 'canvas.add-step' },
  branch: { keys: ['B'], messageKey: 'canvas.add-branch' },
  connect: { keys: ['C'], messageKey: 'canvas.key.connect' },
  remove: { keys: ['Delete', 'Backspace'], messageKey: 'canvas.delete' },
  menu: { keys: ['Shift+F10'], messageKey: 'canvas.key.menu' },
  extend: { keys: ['Shift+Arrows'], messageKey: 'canvas.key.extend' },
  selectAll: { keys: ['Mod+A'], messageKey: 'canvas.select-all' },
  clear: { keys: ['Escape'], messageKey: 'canvas.key.clear' },
  nudge: { keys: ['Mod+Arrows'], messageKey: 'canvas.key.nudge' },
  copy: { keys: ['Mod+C'], messageKey: 'canvas.copy' },
  cut: { keys: ['Mod+X'], messageKey: 'canvas.cut' },
  paste: { keys: ['Mod+V'], messageKey: 'canvas.paste' },
  duplicate: { keys: ['Mod+D'], messageKey: 'canvas.duplicate' },
  search: { keys: ['Mod+F'], messageKey: 'canvas.search' },
  tidy: { keys: ['T'], messageKey: 'canvas.tidy' },
  zoomIn: { keys: ['+', '='], messageKey: 'canvas.zoom-in' },
  zoomOut: { keys: ['-'], messageKey: 'canvas.zoom-out' },
  actualSize: { keys: ['0'], messageKey: 'canvas.key.actual-size' },
  fit: { keys: ['F'], messageKey: 'canvas.fit' },
} as const satisfies Record<string, Shortcut>;

export type ShortcutName = keyof typeof SHORTCUTS;

/** The keys that work while the canvas has the focus, in the order of the shortcuts sheet. */
export const CANVAS_SHORTCUTS: readonly Shortcut[] = /* @__PURE__ */ Object.values(SHORTCUTS);

export function shortcutOf(event: KeyboardEvent): ShortcutName | undefined {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey) return undefined;
  // Which signs and digits need Shift depends on the keyboard.
  const isShifted = shiftKey && /^[a-z]/i.test(key);
  const name = key.startsWith('Arrow') ? 'Arrows' : key.length === 1 ? key.toUpperCase() : key;
  const pressed = `${ctrlKey || metaKey ? 'Mod+' : ''}${isShifted ? 'Shift+' : ''}${name}`;
  const names = Object.keys(SHORTCUTS) as ShortcutName[];
  return names.find((found) => SHORTCUTS[found].keys.some((keys) => keys === pressed));
}

/** A key combination as this computer's keyboard labels it. */
export function keyWords(keys: string): string {
  const isApple = typeof navigator !== 'undefined' && /Mac|iPhone|iPad/.test(navigator.userAgent);
  return keys
    .replace('Mod+', isApple ? '⌘' : 'Ctrl+')
    .replace('Arrows', '↑↓←→')
    .replace('Escape', 'Esc');
}
