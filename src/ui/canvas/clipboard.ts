import { copy, paste } from '../../core/edit/clipboard.ts';
import { apply, complain, cursor, placeAfter, removeSelection } from './actions.ts';
import type { Editor, OpenMenu } from './editor.ts';
import { keyWords, SHORTCUTS } from './shortcuts.ts';

type Verb = 'copy' | 'cut' | 'paste';

function copiedText({ store }: Editor) {
  const { flow, selection } = store.getState();
  return copy(flow, selection);
}

function finishCopy(editor: Editor, verb: Verb) {
  if (verb === 'cut' && !editor.store.getState().readOnly) removeSelection(editor);
  else editor.announce(editor.words().t('canvas.copied'));
}

/** Pastes after the selection or, in a menu opened on free space, there. */
function pasteText(editor: Editor, text: string, position?: OpenMenu['place']['position']) {
  const { flow, readOnly } = editor.store.getState();
  if (readOnly) return;
  const { camera, words } = editor;
  const { edgeId } = position ? {} : placeAfter(camera.diagram(), cursor(editor));
  const { x, y } = position ?? camera.centre();
  const pasted = paste(flow, text, { edgeId, position: { x: Math.round(x), y: Math.round(y) } });
  if (pasted.ok) apply(editor, () => pasted, words().t('canvas.pasted'));
  else complain(editor, words().translate(pasted.error));
}

/**
 * Answers the clipboard's events while the canvas itself has the focus. Browsers send them to the
 * body unless text is being edited, so they cannot be heard on the canvas's own element.
 */
export function listenToClipboard(editor: Editor): () => void {
  const element = editor.camera.element();
  const listening = new AbortController();
  for (const verb of ['copy', 'cut', 'paste'] as const) {
    const listener = (event: ClipboardEvent) => {
      const { activeElement } = element.getRootNode() as Document | ShadowRoot;
      if (activeElement !== element || !event.clipboardData) return;
      const text =
        verb === 'paste' ? event.clipboardData.getData('text/plain') : copiedText(editor);
      if (text === undefined) return;
      event.preventDefault();
      if (verb === 'paste') return pasteText(editor, text);
      event.clipboardData.setData('text/plain', text);
      finishCopy(editor, verb);
    };
    element.ownerDocument.addEventListener(verb, listener, { signal: listening.signal });
  }
  return () => listening.abort();
}

/** The same from a menu, for which the browser may refuse its permission. */
export async function reachClipboard(editor: Editor, verb: Verb, place: OpenMenu['place']) {
  let text = verb === 'paste' ? '' : copiedText(editor);
  if (text === undefined) return;
  try {
    if (verb === 'paste') text = await navigator.clipboard.readText();
    else await navigator.clipboard.writeText(text);
  } catch {
    const keys = keyWords(SHORTCUTS[verb].keys[0]);
    return complain(editor, editor.words().t('canvas.clipboard-blocked', { keys }));
  }
  if (verb === 'paste') pasteText(editor, text, place.position);
  else finishCopy(editor, verb);
}
