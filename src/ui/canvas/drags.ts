import type { PointerEvent } from 'react';
import { canConnect } from '../../core/edit/connect.ts';
import type { Insertable } from '../../core/edit/insert.ts';
import { canMoveStep, moveStep } from '../../core/edit/move-step.ts';
import type { Point } from '../../core/model/flow.ts';
import { dragRoutes } from '../layout/drag-routes.ts';
import { boxBetween, centreOf, offsetBetween } from '../layout/geometry.ts';
import { add, apply, link, moveSelection, shiftedPositions } from './actions.ts';
import type { Editor } from './editor.ts';
import type { Selection } from './marks.ts';
import { isAdding, partUnder } from './navigation.ts';
import { edgeAt, isSelected, linkOf, nodeAt, selectionOf, toggled } from './picking.ts';
import { snapped } from './snapping.ts';
import { trackDrag, type Follow } from './track-drag.ts';

/** In pixels of the screen. */
const REACH = { snap: 6, node: 16, edge: 32, plus: 18 };

const reachOf = ({ camera }: Editor, kind: keyof typeof REACH) =>
  REACH[kind] / camera.store.getState().viewport.zoom;

/** The edge whose (+) is under the pointer. Merely passing over a line must not reroute a flow. */
function plusAt(editor: Editor, point: Point): string | undefined {
  const diagram = editor.camera.diagram();
  // Far out, a few pixels span many cards.
  const reach = Math.min(reachOf(editor, 'plus'), 2 * REACH.plus);
  const edgeId = edgeAt(diagram, point, reach);
  const away = edgeId && offsetBetween(diagram.route(edgeId)!.insert, point);
  return away && Math.hypot(away.x, away.y) <= reach ? edgeId : undefined;
}

function moveCards(editor: Editor, nodeId: string, origin: Point, isAdded: boolean): Follow {
  const { store, camera } = editor;
  const { selection } = store.getState();
  if (!isSelected(selection, { nodeId })) {
    editor.select(isAdded ? toggled(selection, { nodeId }) : selectionOf({ nodeId }));
  }
  const { nodeIds } = store.getState().selection;
  const diagram = camera.diagram();
  const moving = new Set(nodeIds);
  const others = diagram
    .within(camera.store.getState().area!)
    .nodeIds.flatMap((id) => (moving.has(id) ? [] : diagram.box(id)!));
  const step = nodeIds.length === 1 ? diagram.graph.byId.get(nodeId) : undefined;
  let parts: Selection | undefined;
  return (point, { altKey }) => {
    const edgeId = step && !altKey ? plusAt(editor, point) : undefined;
    if (step && edgeId && canMoveStep(step, edgeId)) {
      const { t, title } = editor.words();
      // The card goes back to its place and a small tag is carried, so that the (+) can be seen.
      return {
        target: { edgeId },
        carried: { step, at: camera.fromFlow(point) },
        drop: () =>
          apply(
            editor,
            (flow) => moveStep(flow, step, edgeId),
            t('canvas.step-moved', { name: title(step) }),
          ),
      };
    }
    const { by, guides } = snapped(
      diagram.box(nodeId)!,
      offsetBetween(origin, point),
      altKey ? [] : others,
      reachOf(editor, 'snap'),
    );
    const positions = shiftedPositions(diagram, nodeIds, by);
    const routes = dragRoutes(diagram, positions);
    parts ??= { nodeIds, edgeIds: [...routes.keys()] };
    return {
      motion: { parts, positions, routes },
      guides,
      drop: () => moveSelection(editor, by),
    };
  };
}

function selectBox(editor: Editor, origin: Point): Follow {
  const { nodeIds } = editor.store.getState().selection;
  return (point) => {
    const marquee = boxBetween(origin, point);
    const inside = editor.camera.diagram().within(marquee).nodeIds;
    editor.select({ nodeIds: [...new Set([...nodeIds, ...inside])], edgeIds: [] });
    return { marquee };
  };
}

/** Draws a line from the node `fixed` to another, which becomes the edge's `loose` end. */
function drawWire(editor: Editor, fixed: string, loose: 'from' | 'to', edgeId?: string): Follow {
  const diagram = editor.camera.diagram();
  const { flow } = editor.store.getState();
  const anchor = centreOf(diagram.box(fixed)!);
  return (point) => {
    const nodeId = nodeAt(diagram, point, reachOf(editor, 'node'));
    const wire = { from: anchor, to: point };
    if (!nodeId || nodeId === fixed) return { wire };
    const [from, to] = loose === 'to' ? [fixed, nodeId] : [nodeId, fixed];
    return {
      wire,
      target: canConnect(flow, from, to, edgeId) ? { nodeId } : undefined,
      drop: () => link(editor, from, to, edgeId),
    };
  };
}

/** Starts whichever drag a press on the canvas may become. Any other press is left to pan the view. */
export function pressCanvas(editor: Editor, event: PointerEvent): void {
  const target = event.target as Element;
  if (event.button !== 0 || !event.isPrimary || target.closest('a, button')) return;
  const { readOnly, selection } = editor.store.getState();
  const { grip, owner = '' } = target.closest<HTMLElement>('[data-grip]')?.dataset ?? {};
  const nodeId = partUnder(event, editor.camera)?.nodeId;
  const isAdded = isAdding(event);
  if (grip === 'from' || grip === 'to') {
    const { edge } = linkOf(editor.camera.diagram(), owner)!;
    trackDrag(editor, event, () =>
      drawWire(editor, grip === 'to' ? edge.from : edge.to, grip, owner),
    );
  } else if (grip) {
    trackDrag(editor, event, () => drawWire(editor, owner, 'to'));
  } else if (nodeId && !readOnly) {
    // A finger that lands on a card, or a press on a speck of the flat drawing, means to scroll.
    const isCasual = event.pointerType === 'touch' || !target.closest('[data-node-id]');
    if (isCasual && !isSelected(selection, { nodeId })) return;
    trackDrag(editor, event, (origin) => moveCards(editor, nodeId, origin, isAdded));
  } else if (isAdded) {
    trackDrag(editor, event, (origin) => selectBox(editor, origin));
  }
}

/** Carries a step from the palette onto an edge or onto free space. */
export function pressPalette(editor: Editor, event: PointerEvent, kind: Insertable): void {
  if (event.button !== 0) return;
  const { camera } = editor;
  trackDrag(editor, event, () => (position, pointer) => {
    const carried = { kind, at: camera.toScreen(pointer) };
    const pane = camera.element();
    const page = pane.getRootNode() as Document | ShadowRoot;
    if (!pane.contains(page.elementFromPoint(pointer.clientX, pointer.clientY))) return { carried };
    const edgeId = edgeAt(camera.diagram(), position, reachOf(editor, 'edge'));
    return { carried, target: { edgeId }, drop: () => add(editor, kind, { edgeId, position }) };
  });
}
