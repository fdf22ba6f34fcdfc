import { NODE_ROLES } from '../../core/model/node.ts';
import {
  addBranchTo,
  cursor,
  duplicateSelection,
  moveSelection,
  openMenuAt,
  openSettings,
  placeAfter,
  removeSelection,
  selectAll,
  splitOf,
} from './actions.ts';
import type { Editor } from './editor.ts';
import type { Commands } from './navigation.ts';
import { NOTHING, selectionOf, sizeOfSelection } from './picking.ts';
import { tidyUp } from './tidy-up.ts';
import { ARROWS } from './walk.ts';

const NUDGE = 16;

/** Whether an edge can be drawn from the selection, or the selected edge be led elsewhere. */
export function canLink(editor: Editor): boolean {
  const { nodeId = '', edgeId } = cursor(editor);
  const type = editor.camera.diagram().graph.byId.get(nodeId)?.node.type;
  return type ? NODE_ROLES[type] !== 'end' : edgeId !== undefined;
}

/** What the keys, and the menu items that name them, do on the Design tab. */
export function commandsOf(editor: Editor, readOnly: boolean): Commands {
  const { store, camera, ui } = editor;
  const looking: Commands = {
    settings: () => openSettings(editor, cursor(editor)),
    search: () => ui.setState({ search: {} }),
    selectAll: () => selectAll(editor),
    menu: () => openMenuAt(editor, 'actions', cursor(editor)),
    clear() {
      if (editor.cancelDrag) return editor.cancelDrag();
      return sizeOfSelection(store.getState().selection) > 0 && editor.select(NOTHING);
    },
  };
  if (readOnly) return looking;
  return {
    ...looking,
    add: () => openMenuAt(editor, 'insert', placeAfter(camera.diagram(), cursor(editor))),
    branch: () => addBranchTo(editor, splitOf(camera.diagram(), cursor(editor))),
    connect: () => canLink(editor) && ui.setState({ search: { linking: cursor(editor) } }),
    remove: () => removeSelection(editor),
    duplicate: () => duplicateSelection(editor),
    tidy: () => tidyUp(store),
    nudge(key) {
      const { x, y } = ARROWS[key]!;
      moveSelection(editor, { x: x * NUDGE, y: y * NUDGE }, 'nudge');
      camera.show(selectionOf(cursor(editor)));
    },
  };
}
