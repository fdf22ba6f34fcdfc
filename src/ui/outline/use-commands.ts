import { useState, type KeyboardEvent, type RefObject } from 'react';
import type { Edited } from '../../core/edit/edited.ts';
import type { Insertable } from '../../core/edit/insert.ts';
import type { Flow } from '../../core/model/flow.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import { canvasMessages } from '../canvas/messages.ts';
import { shortcutOf, type ShortcutName } from '../canvas/shortcuts.ts';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { placeOf, type LineEdits } from './actions.ts';
import type { Line, Outline } from './lines.ts';
import { outlineMessages } from './messages.ts';
import type { Cursor } from './use-cursor.ts';

const PAGE_LINES = 12;

const stepCount = ({ nodes }: Flow) =>
  nodes.filter(({ type }) => NODE_ROLES[type] === 'step').length;

/** The keys of a tree, as the ARIA authoring practices have them. */
function movesOf({ lines, index, folded, moveTo, setFolded }: Cursor, line: Line) {
  const by = (count: number) => () =>
    moveTo(lines[Math.max(0, Math.min(index + count, lines.length - 1))]);
  const isOpen = line.children.length > 0 && !folded.has(line.key);
  return new Map<string, () => void>([
    ['ArrowDown', by(1)],
    ['ArrowUp', by(-1)],
    ['PageDown', by(PAGE_LINES)],
    ['PageUp', by(-PAGE_LINES)],
    ['Home', by(-Infinity)],
    ['End', by(Infinity)],
    [' ', by(0)],
    ['ArrowRight', () => (isOpen ? moveTo(line.children[0]) : setFolded(line, false))],
    ['ArrowLeft', () => (isOpen ? setFolded(line, true) : moveTo(line.parent))],
  ]);
}

/** What the keys and buttons do to the line under the cursor. */
export function useCommands(
  outline: Outline,
  cursor: Cursor,
  edits: LineEdits,
  tree: RefObject<HTMLElement | null>,
) {
  const t = useText(outlineMessages);
  const canvasText = useText(canvasMessages);
  const { announce } = useHost();
  const store = useDesignerStore();
  const [isAdding, setMenuOpen] = useState(false);
  const { line } = cursor;
  const focusTree = () => tree.current?.focus({ preventScroll: true });

  function run(edit: ((flow: Flow) => Edited) | undefined, announcement: string) {
    if (!edit) return;
    const before = store.getState().flow;
    focusTree();
    store.getState().edit(edit);
    if (store.getState().flow !== before) announce(announcement);
  }
  const added = (name: string) => canvasText('canvas.added', { name });

  function remove() {
    const before = store.getState().flow;
    run(edits.remove, canvasText('canvas.deleted'));
    const { flow, undo } = store.getState();
    const count = stepCount(before) - stepCount(flow);
    if (count === 0 || !line?.children[0]) return;
    const undoRemoval = () => store.getState().flow === flow && undo();
    const action = { label: t('outline.undo'), run: undoRemoval };
    store.setState({ toast: { text: t('outline.removed-steps', { count }), action } });
  }

  function open() {
    if (line?.kind === 'jump') return cursor.moveTo(outline.targetOf(line.link));
    if (line?.kind !== 'node' && line?.kind !== 'branch') return;
    const setting = [line.kind === 'node' ? 'name' : 'condition'];
    store.getState().goTo({ ...placeOf(line), setting });
  }

  function setAdding(isOpen: boolean) {
    setMenuOpen(isOpen);
    if (!isOpen) focusTree();
  }

  const branch = () => run(edits.addBranch, added(canvasText('canvas.add.branch')));
  const insert = (kind: Insertable) =>
    run(edits.insertion?.of(kind), added(canvasText(`canvas.add.${kind}`)));
  const shortcuts: { [Name in ShortcutName]?: () => void } = {
    settings: open,
    add: () => setMenuOpen(edits.insertion !== undefined),
    branch,
    remove,
    duplicate: () => run(edits.duplicate, canvasText('canvas.pasted')),
  };

  function commandOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) {
      return () => run(edits.move?.(key === 'ArrowUp' ? -1 : 1), canvasText('canvas.moved'));
    }
    const move = line && !altKey && !ctrlKey && !metaKey && movesOf(cursor, line).get(key);
    const name = shortcutOf(event);
    return move || (name && shortcuts[name]);
  }

  function onKeyDown(event: KeyboardEvent) {
    const command = event.target === event.currentTarget && commandOf(event);
    if (!command) return;
    event.preventDefault();
    command();
  }

  return { isAdding, setAdding, insert, branch, remove, open, onKeyDown };
}

export type Commands = ReturnType<typeof useCommands>;
