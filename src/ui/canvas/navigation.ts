import type { KeyboardEvent, MouseEvent } from 'react';
import type { Camera } from './camera.ts';
import { describeEdge, describeNode } from './descriptions.ts';
import type { Selection } from './marks.ts';
import {
  cursorOf,
  NOTHING,
  partAt,
  selectionOf,
  sizeOfSelection,
  toggled,
  type Part,
} from './picking.ts';
import { sceneOf, type Paint } from './scene.ts';
import { shortcutOf, type ShortcutName } from './shortcuts.ts';
import { shownBy } from './views.ts';
import { ARROWS, endOf, walk } from './walk.ts';
import type { Words } from './words.ts';
import { ZOOM_STEP } from './ZoomControls.tsx';

/** What each shortcut does. One that gives false leaves the key to the page. */
export type Commands = { [Name in ShortcutName]?: (key: string) => unknown };

/** How far from a shape in the flat drawing a click still hits it, in pixels. */
const CLICK_REACH = 5;

/** The node or edge that a mouse event happened on. */
export function partUnder(event: MouseEvent, camera: Camera): Part | undefined {
  const element = (event.target as Element).closest<HTMLElement>('[data-node-id], [data-edge-id]');
  if (element) return { nodeId: element.dataset.nodeId, edgeId: element.dataset.edgeId };
  if (!camera.element().dataset.flat) return undefined;
  const reach = CLICK_REACH / camera.store.getState().viewport.zoom;
  return partAt(camera.diagram(), camera.toFlow(camera.toScreen(event)), reach);
}

export const isAdding = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) =>
  shiftKey || ctrlKey || metaKey;

interface Navigator {
  camera: Camera;
  words: Words;
  paint: Paint & { selection: Selection };
  commands?: Commands;
  announce(this: void, text: string): void;
  onSelect(this: void, selection: Selection): void;
  onPartClick?(this: void, part: Part): void;
}

/** The clicks and keys that every canvas has: selecting, walking and zooming. */
export function navigation(navigator: Navigator) {
  const { camera, words, paint, announce, onSelect, onPartClick } = navigator;
  const { selection } = paint;

  function choose(next: Selection) {
    onSelect(next);
    const count = sizeOfSelection(next);
    if (count > 1) return announce(words.t('canvas.selected', { count }));
    const { nodes, edges } = sceneOf(camera.diagram(), next, words, paint);
    if (nodes[0]) announce(describeNode(nodes[0], words));
    if (edges[0]) announce(describeEdge(edges[0], words));
  }

  function visit(part: Part, next = selectionOf(part)) {
    choose(next);
    camera.show(selectionOf(part));
  }

  /** With nothing selected, walking begins at the first node in view. */
  function step(from: Part, key: string): Part {
    if (from.nodeId ?? from.edgeId) return walk(camera.diagram(), from, ARROWS[key]!);
    const { viewport, screen } = camera.store.getState();
    const { nodeIds } = camera.diagram().within(shownBy(viewport, screen!));
    const start = endOf(camera.diagram(), 'START');
    return !nodeIds[0] || nodeIds.includes(start.nodeId!) ? start : { nodeId: nodeIds[0] };
  }

  const commands: Commands = {
    walk: (key) => visit(step(cursorOf(selection), key)),
    jump: (key) => visit(endOf(camera.diagram(), key === 'Home' ? 'START' : 'END')),
    extend(key) {
      const next = step(cursorOf(selection), key);
      const { nodeId } = next.edgeId ? step(next, key) : next;
      const others = selection.nodeIds.filter((id) => id !== nodeId);
      if (nodeId) visit({ nodeId }, { nodeIds: [...others, nodeId], edgeIds: [] });
    },
    settings: () => sizeOfSelection(selection) > 0 && onPartClick?.(cursorOf(selection)),
    clear: () => sizeOfSelection(selection) > 0 && choose(NOTHING),
    zoomIn: () => camera.zoomBy(ZOOM_STEP),
    zoomOut: () => camera.zoomBy(1 / ZOOM_STEP),
    actualSize: () => camera.zoomTo(1),
    fit: camera.fit,
    ...navigator.commands,
  };

  return {
    onKeyDown(event: KeyboardEvent) {
      const name = event.target === event.currentTarget && shortcutOf(event);
      if (!name || !commands[name] || commands[name](event.key) === false) return;
      event.preventDefault();
      event.stopPropagation();
    },
    onClick(event: MouseEvent) {
      if ((event.target as Element).closest('a, button')) return;
      const part = partUnder(event, camera);
      if (isAdding(event)) return part && choose(toggled(selection, part));
      choose(selectionOf(part));
      if (part) onPartClick?.(part);
    },
  };
}
