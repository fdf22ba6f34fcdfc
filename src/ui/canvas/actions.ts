import { addBranch, opensBlock } from '../../core/edit/branches.ts';
import { duplicate } from '../../core/edit/clipboard.ts';
import { canConnect, connect, reconnect } from '../../core/edit/connect.ts';
import type { Edited } from '../../core/edit/edited.ts';
import { addNode, insertOnEdge, type Insertable } from '../../core/edit/insert.ts';
import { remove } from '../../core/edit/remove.ts';
import { moveNodes } from '../../core/edit/update.ts';
import type { Flow, Point } from '../../core/model/flow.ts';
import { hasBranches } from '../../core/model/graph.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import type { Diagram } from '../layout/diagram.ts';
import { boxAround, shift } from '../layout/geometry.ts';
import { shapeOf, sizeOf } from '../layout/shapes.ts';
import type { Editor, OpenMenu } from './editor.ts';
import { INSERTABLE_TYPES } from './insertables.ts';
import { cursorOf, linkOf, selectionOf, sizeOfSelection, type Part } from './picking.ts';

export const cursor = ({ store }: Editor) => cursorOf(store.getState().selection);

/** Applies an edit, and says whether it changed anything. */
export function apply(editor: Editor, change: (flow: Flow) => Edited, said: string): boolean {
  const { flow, edit } = editor.store.getState();
  edit(change);
  const hasChanged = editor.store.getState().flow !== flow;
  if (hasChanged) editor.announce(said);
  return hasChanged;
}

export function complain({ store }: Editor, text: string): void {
  store.setState({ toast: { text, tone: 'error', isAboutEdit: true } });
}

/** Where a step goes that is added "after" a part: on an edge, or after a node that leads nowhere. */
export function placeAfter({ graph }: Diagram, { nodeId, edgeId }: Part): Part {
  if (edgeId) return { edgeId };
  const vertex = nodeId
    ? graph.byId.get(nodeId)
    : graph.vertices.find(({ node, incoming }) => node.type === 'END' && incoming[0]);
  if (!vertex) return {};
  const { node, incoming, outgoing } = vertex;
  if (NODE_ROLES[node.type] === 'end') return { edgeId: incoming.at(-1)?.edge.id };
  const link = outgoing.find(({ target }) => shapeOf(target) === 'junction') ?? outgoing[0];
  return link ? { edgeId: link.edge.id } : { nodeId };
}

/** `place.position` is where the middle of an unconnected step goes. */
export function add(editor: Editor, kind: Insertable, place: OpenMenu['place']): void {
  const { t } = editor.words();
  const { edgeId, nodeId, position = editor.camera.centre() } = place;
  function change(flow: Flow): Edited {
    if (edgeId) return insertOnEdge(flow, edgeId, kind);
    if (nodeId) {
      const added = addNode(flow, kind);
      const entry = added.flow.nodes.find((node) => !flow.nodes.includes(node))!;
      return { ...added, flow: connect(added.flow, nodeId, entry.id).flow };
    }
    const node = { id: '', type: INSERTABLE_TYPES[kind] };
    const { x, y } = boxAround(position, sizeOf({ index: 0, node, incoming: [], outgoing: [] }));
    return addNode(flow, kind, { x: Math.round(x), y: Math.round(y) });
  }
  apply(editor, change, t('canvas.added', { name: t(`canvas.add.${kind}`) }));
}

/** The split that a part is, or that it leaves. */
export function splitOf(diagram: Diagram, { nodeId = '', edgeId }: Part): string | undefined {
  const vertex = diagram.graph.byId.get(nodeId) ?? linkOf(diagram, edgeId)?.source;
  return vertex && opensBlock(vertex) ? vertex.node.id : undefined;
}

export function addBranchTo(editor: Editor, gatewayId: string | undefined): void {
  if (!gatewayId) return;
  const { t } = editor.words();
  const said = t('canvas.added', { name: t('canvas.add.branch') });
  if (!apply(editor, (flow) => addBranch(flow, gatewayId), said)) {
    complain(editor, t('canvas.cannot-branch'));
  }
}

export function removeSelection(editor: Editor): void {
  const { selection } = editor.store.getState();
  if (sizeOfSelection(selection) === 0) return;
  const { t } = editor.words();
  if (!apply(editor, (flow) => remove(flow, selection), t('canvas.deleted'))) {
    complain(editor, t('canvas.cannot-delete'));
  }
}

export function duplicateSelection(editor: Editor): void {
  const { selection } = editor.store.getState();
  apply(editor, (flow) => duplicate(flow, selection), editor.words().t('canvas.duplicated'));
}

export function selectAll({ store, select, announce, words }: Editor): void {
  const nodeIds = store.getState().flow.nodes.map(({ id }) => id);
  select({ nodeIds, edgeIds: [] });
  announce(words().t('canvas.selected', { count: nodeIds.length }));
}

/** Joins two nodes: with the edge `edgeId` if one is given, and otherwise with a new one. */
export function link(editor: Editor, from: string, to: string, edgeId?: string): void {
  const { t, title } = editor.words();
  if (canConnect(editor.store.getState().flow, from, to, edgeId)) {
    const change = (flow: Flow) =>
      edgeId ? reconnect(flow, edgeId, { from, to }) : connect(flow, from, to);
    apply(editor, change, t('canvas.connected'));
  } else {
    const [source, target] = [from, to].map((id) => editor.camera.diagram().graph.byId.get(id));
    if (!source || !target) return;
    complain(editor, t('canvas.cannot-connect', { from: title(source), to: title(target) }));
  }
}

export function shiftedPositions(diagram: Diagram, nodeIds: readonly string[], by: Point) {
  return new Map(
    nodeIds.flatMap((id) => {
      const box = diagram.box(id);
      return box ? [[id, shift({ x: box.x, y: box.y }, by)] as const] : [];
    }),
  );
}

/** Successive moves with one `gesture` share an undo step. */
export function moveSelection(editor: Editor, by: Point, gesture?: string): void {
  const { selection, edit } = editor.store.getState();
  const positions = shiftedPositions(editor.camera.diagram(), selection.nodeIds, by);
  if (positions.size === 0 || (!by.x && !by.y)) return;
  edit((flow) => moveNodes(flow, Object.fromEntries(positions)), gesture);
  editor.announce(editor.words().t('canvas.moved'));
}

export function openSettings({ store, camera }: Editor, { nodeId, edgeId }: Part): void {
  const source = linkOf(camera.diagram(), edgeId)?.source;
  const setting = [source && hasBranches(source) ? 'condition' : 'name'];
  if (nodeId ?? edgeId) store.getState().goTo({ nodeId, edgeId, setting });
}

/** Opens a menu where the part is, or in the middle of the screen. */
export function openMenuAt({ camera, ui }: Editor, kind: OpenMenu['kind'], place: Part): void {
  const { box, route } = camera.diagram();
  const card = box(place.nodeId ?? '');
  const point = card
    ? { x: card.x + card.width, y: card.y + card.height / 2 }
    : (route(place.edgeId ?? '')?.insert ?? camera.centre());
  const { x, y } = camera.fromFlow(point);
  const { width, height } = camera.store.getState().screen!;
  const isOnScreen = x >= 0 && y >= 0 && x <= width && y <= height;
  if (!isOnScreen) camera.show(selectionOf(place));
  const at = isOnScreen ? { x: x + 10, y: y - 14 } : { x: width / 2, y: height / 2 };
  ui.setState({ menu: { kind, at, place } });
}
