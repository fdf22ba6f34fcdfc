import type { KeyboardEvent } from 'react';
import { isComposing } from '../controls/inputs.tsx';
import { isTypingIn } from '../controls/typing.ts';
import type { DesignerStore } from '../store/designer-store.ts';

/** The keys that work anywhere inside the designer, and only there. */
export function handleKey(event: KeyboardEvent<HTMLElement>, store: DesignerStore): void {
  if (event.defaultPrevented || isComposing(event)) return;
  const target = event.target as Element;
  // Enter in one of our inputs would submit a form that the host wrapped around us.
  if (event.key === 'Enter' && target.matches('input, select') && !target.closest('.afd-slot')) {
    event.preventDefault();
  }
  if (isTypingIn(target) || target.closest('.afd-dialog')) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
    event.preventDefault();
    store.getState()[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  } else if (key === '?') {
    store.setState({ dialog: 'shortcuts' });
  }
}
