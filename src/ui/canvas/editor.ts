import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Insertable } from '../../core/edit/insert.ts';
import type { Point } from '../../core/model/flow.ts';
import type { Vertex } from '../../core/model/graph.ts';
import type { Box } from '../layout/diagram.ts';
import type { DesignerStore } from '../store/designer-store.ts';
import type { Camera } from './camera.ts';
import type { Selection } from './marks.ts';
import type { Part } from './picking.ts';
import type { Motion } from './scene.ts';
import type { Words } from './words.ts';

/** What a drag shows while it lasts. The flow itself changes once, on release. */
export interface Gesture {
  motion?: Motion;
  /** Lines, without thickness, along which the dragged card is aligned with others. */
  guides?: readonly Box[];
  marquee?: Box;
  wire?: { from: Point; to: Point };
  /** A step from the palette, or one that is about to change places, at a point of the screen. */
  carried?: { at: Point } & ({ kind: Insertable } | { step: Vertex });
  /** What would receive the drop. */
  target?: Part;
}

/** An open menu, at a point of the screen. `place` is where a new step would go. */
export interface OpenMenu {
  kind: 'insert' | 'actions';
  at: Point;
  place: Part & { position?: Point };
}

export interface EditorState {
  gesture?: Gesture;
  menu?: OpenMenu;
  /** With `linking`, the chosen step becomes the end of that edge, or of a new one from that node. */
  search?: { linking?: Part };
}

/** What the designer's canvas acts through. */
export interface Editor {
  store: DesignerStore;
  camera: Camera;
  ui: StoreApi<EditorState>;
  words(this: void): Words;
  announce(this: void, text: string): void;
  /** Selects without scrolling, as a click does. */
  select(this: void, selection: Selection): void;
  isOwnSelection(this: void, selection: Selection): boolean;
  /** Abandons the drag in progress, if there is one. */
  cancelDrag?: () => void;
}

export function createEditor(
  parts: Pick<Editor, 'store' | 'camera' | 'words' | 'announce'>,
): Editor {
  let own: Selection | undefined;
  return {
    ...parts,
    ui: createStore<EditorState>()(() => ({})),
    select(selection) {
      parts.store.getState().select(selection);
      own = parts.store.getState().selection;
    },
    isOwnSelection: (selection) => selection === own,
  };
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  return useContext(EditorContext)!;
}

export function useEditorState<Slice>(select: (state: EditorState) => Slice): Slice {
  return useStore(useEditor().ui, select);
}

/** Gives the canvas the focus that a closing menu drops, unless something else has taken it. */
export function returnFocus(event: Event, camera: Camera): void {
  event.preventDefault();
  const { activeElement, body } = camera.element().ownerDocument;
  if (activeElement === body) camera.focus();
}
