import type { Plan } from '../engine/plan.ts';
import { innerScope, type Scope } from '../engine/run.ts';
import type { Link, Vertex } from '../model/graph.ts';
import { pathKey, type Place } from '../model/history.ts';
import { NODE_ROLES, type NodeRole } from '../model/node.ts';
import { depthFirst, successors } from '../validation/traversal.ts';
import type { Meter } from './meter.ts';

/** A node of the main flow, or of one call of a subprocess. */
export interface Station {
  /** Upstream stations come first, and a subprocess is one stretch from its START to its END. */
  index: number;
  scope: Scope;
  vertex: Vertex;
  role: NodeRole;
  incoming: Arc[];
  outgoing: Arc[];
  /** For the END of a subprocess: the step that called it. */
  caller?: Station;
  /** For the join of an inclusive fork: that fork. */
  fork?: Station;
}

/** An edge, or with no `link` the way from a SUBPROCESS step into its flow. */
export interface Arc {
  index: number;
  from: Station;
  to: Station;
  link?: Link;
}

/** A flow with every subprocess drawn out in place. */
export interface Net {
  root: Scope;
  stations: Station[];
  arcs: Arc[];
  end: Station;
  stationAt(this: void, place: Pick<Place, 'nodeId' | 'path'>): Station;
}

/** Whether a request waits there for a person, the host or the clock. */
export function isWaiting({ vertex: { node } }: Station): boolean {
  return node.type === 'TASK' || node.type === 'ACTION' || node.type === 'WAIT';
}

export function placeOf({ scope, vertex }: Station): Pick<Place, 'nodeId' | 'path'> {
  return { nodeId: vertex.node.id, path: scope.path };
}

export function buildNet(plan: Plan, meter: Meter): Net {
  const stations: Station[] = [];
  const arcs: Arc[] = [];

  function connect(from: Station, to: Station, link?: Link): void {
    const arc = { index: arcs.length, from, to, link };
    arcs.push(arc);
    from.outgoing.push(arc);
    to.incoming.push(arc);
  }

  /** Gives the flow's END. */
  function drawOut(scope: Scope, caller?: Station): Station {
    const { graph, inclusivePairs } = scope.plan;
    meter.spend(graph.vertices.length * 10);
    const end = graph.vertices.find(({ node }) => node.type === 'END')!;
    const order = depthFirst([graph.start!], successors).postorder.reverse();
    const entries: Station[] = [];
    const exits: Station[] = [];
    for (const vertex of [...order.filter((each) => each !== end), end]) {
      const { id, type } = vertex.node;
      const role = NODE_ROLES[type];
      const station = { index: stations.length, scope, vertex, role, incoming: [], outgoing: [] };
      stations.push(station);
      entries[vertex.index] = station;
      exits[vertex.index] =
        type === 'SUBPROCESS' ? drawOut(innerScope(scope, id), station) : station;
    }
    if (caller) connect(caller, entries[graph.start!.index]!);
    for (const link of graph.links) {
      connect(exits[link.source.index]!, entries[link.target.index]!, link);
    }
    for (const [fork, { join }] of inclusivePairs) entries[join.index]!.fork = entries[fork.index];
    return Object.assign(entries[end.index]!, { caller });
  }

  const root = { plan, path: [] };
  const end = drawOut(root);
  const byPath = new Map<string, Map<string, Station>>();
  for (const station of stations) {
    const key = pathKey(station.scope.path);
    if (!byPath.has(key)) byPath.set(key, new Map());
    byPath.get(key)!.set(station.vertex.node.id, station);
  }
  return {
    root,
    stations,
    arcs,
    end,
    stationAt: ({ nodeId, path }) => byPath.get(pathKey(path))?.get(nodeId) as Station,
  };
}

/** The stations that `origins` lead to, themselves included, going no further than `stopsAt`. */
export function downstream(origins: Station[], stopsAt?: (station: Station) => boolean) {
  const reached = new Set(origins);
  for (const station of reached) {
    if (!stopsAt?.(station)) for (const { to } of station.outgoing) reached.add(to);
  }
  return reached;
}
