import { DEFAULT_CONDITION } from '../../core/model/flow.ts';
import { buildGraph, type Vertex } from '../../core/model/graph.ts';
import type { FlowNode, Timer } from '../../core/model/node.ts';
import { titleOf } from '../draft/draft.ts';
import { say } from '../messages.ts';
import { secondsIn } from './durations.ts';
import { triggerOf, type Element } from './element.ts';
import type { Reading } from './reading.ts';

/** A boundary event, standing in the draft as a step that nothing leads to yet. */
export interface Boundary {
  element: Element;
  node: FlowNode;
  /** The node out of which the activity's own connections go. */
  hostId: string;
}

const onlyNext = ({ outgoing }: Vertex) =>
  outgoing.length === 1 ? outgoing[0]!.target : undefined;

/** What a timer does, when its path is one that a step's own timer covers, and the nodes that it makes needless. */
function effectOf(event: Vertex, host: Vertex, interrupts: boolean) {
  const next = onlyNext(event);
  if (!next || event.outgoing[0]!.edge.condition) return undefined;
  const own = (...path: Vertex[]) => path.filter(({ incoming }) => incoming.length < 2);
  if (interrupts) {
    if (next === onlyNext(host)) return { do: 'APPROVE', absorbed: [event] } as const;
    return next.node.type === 'REJECT'
      ? ({ do: 'REJECT', absorbed: own(event, next) } as const)
      : undefined;
  }
  if (next.node.type === 'END') return { do: 'REMIND', absorbed: own(event, next) } as const;
  const last = next.node.type === 'ACTION' && next.incoming.length === 1 && onlyNext(next);
  const reminds = /remind|notif|mail|催|提醒|通知/i.test(`${next.node.id} ${next.node.name}`);
  if (!last || !reminds || last.node.type !== 'END') return undefined;
  return { do: 'REMIND', absorbed: own(event, next, last) } as const;
}

function becomeTimer(element: Element, host: FlowNode, effect: Timer['do']): boolean {
  const afterSeconds = secondsIn(element.eventDefinitions?.[0]?.timeDuration?.body);
  if (triggerOf(element) !== 'timer' || afterSeconds === undefined) return false;
  if (host.type === 'TASK') (host.timers ??= []).push({ afterSeconds, do: effect });
  else if (host.type === 'WAIT' && effect === 'APPROVE' && !host.seconds)
    host.seconds = afterSeconds;
  else return false;
  return true;
}

/** Turns the boundary events that can be into timers, and gives back the others. */
export function absorbTimers({ draft }: Reading, boundaries: readonly Boundary[]): Boundary[] {
  if (boundaries.length === 0) return [];
  const { byId } = buildGraph(draft);
  const gone = new Set<string>();
  const left = boundaries.filter(({ element, node, hostId }) => {
    const host = byId.get(hostId);
    const effect = host && effectOf(byId.get(node.id)!, host, element.cancelActivity !== false);
    if (!effect || !becomeTimer(element, host.node, effect.do)) return true;
    for (const { node: part } of effect.absorbed) {
      gone.add(part.id);
      if (part.unsettled) (host.node.unsettled ??= []).push(...part.unsettled);
      draft.inform(
        say('bpmn.became-timer', { step: titleOf(part), host: titleOf(host.node) }),
        part.id,
      );
    }
    return false;
  });
  draft.nodes = draft.nodes.filter(({ id }) => !gone.has(id));
  draft.edges = draft.edges.filter(({ from }) => !gone.has(from));
  return left;
}

/** Hangs each remaining boundary event on a branch after its activity, so that its path stays in view. */
export function branchToBoundaries(
  { draft, beside }: Reading,
  boundaries: readonly Boundary[],
): void {
  if (boundaries.length === 0) return;
  const { byId } = buildGraph(draft);
  for (const [hostId, events] of Map.groupBy(boundaries, (boundary) => boundary.hostId)) {
    const host = byId.get(hostId);
    const title = host ? titleOf(host.node) : hostId;
    for (const { node } of events) {
      draft.unsettle(node, say('bpmn.boundary', { step: titleOf(node), host: title }));
    }
    if (!host) continue;
    const { id } = draft.add({ id: draft.freshId(`${hostId}_event`), type: 'EXCLUSIVE_GATEWAY' });
    beside.set(id, { id: hostId, side: 1 });
    for (const { edge } of host.outgoing) {
      edge.from = id;
      edge.condition ??= DEFAULT_CONDITION;
    }
    draft.connect(hostId, id);
    for (const { node } of events) draft.connect(id, node.id);
  }
}
