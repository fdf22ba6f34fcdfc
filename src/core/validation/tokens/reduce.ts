import { reachFrom, type Vertex } from '../../model/graph.ts';
import { NODE_ROLES } from '../../model/node.ts';
import type { Inspection } from '../inspection.ts';
import type { Arc, Station, Trail } from './net.ts';

const only = (arcs: Set<Arc>) => arcs.values().next().value!;

/**
 * The flow's token net, START first, less its structured parts: sequences, blocks, simple loops and
 * ways out to a REJECT. No step changes whether tokens can stick at a join or share an arc, and
 * every station that is left still leads to one without outputs.
 */
export function reduceNet({ graph, dominators, finishing, inclusivePairs }: Inspection): Station[] {
  // The branches of a paired inclusive fork share nothing, so any fault of several started together
  // is a fault of one started alone. That makes the pair a split and a merge, without 2^n subsets.
  const paired = new Set<Vertex>();
  for (const [fork, { join }] of inclusivePairs) paired.add(fork).add(join);

  const stations = graph.vertices.map((vertex): Station => {
    const role = paired.has(vertex) ? 'choice' : NODE_ROLES[vertex.node.type];
    // What cannot finish is reported as `no-exit`, and is no second fault here.
    const rejects = vertex.node.type === 'REJECT' || !finishing.has(vertex);
    return {
      vertex,
      waitsForAll: role === 'join' && !rejects,
      startsAll: role === 'fork',
      rejects,
      inputs: new Set(),
      outputs: new Set(),
      arcTo: new Map(),
    };
  });

  const approving = reachFrom(
    graph.vertices.filter(({ node }) => node.type === 'END'),
    'backward',
  );

  let arcs = 0;
  function connect(source: Station, target: Station, trail: Trail): void {
    // Choosing to reject shows no fault that choosing the way to END does not.
    if (target.rejects && !source.startsAll && approving.has(source.vertex)) return;
    const twin = source.arcTo.get(target);
    if (twin && source.startsAll === target.waitsForAll) {
      if (source.startsAll) twin.trail = [twin.trail, trail];
    } else if (source !== target || source.startsAll || source.waitsForAll) {
      const arc = { id: arcs++, source, target, trail };
      source.outputs.add(arc);
      source.arcTo.set(target, arc);
      target.inputs.add(arc);
    }
  }

  const pending = dominators.order.map(({ index }) => stations[index]!).reverse();
  function disconnect(arc: Arc): void {
    arc.source.outputs.delete(arc);
    arc.source.arcTo.delete(arc.target);
    arc.target.inputs.delete(arc);
    pending.push(arc.target, arc.source);
  }

  const isExit = ({ node }: Vertex) => NODE_ROLES[node.type] === 'end';
  for (const link of graph.links) {
    const source = stations[link.source.index]!;
    if (source.rejects || isExit(link.source) || link.target === graph.start) continue;
    connect(source, stations[link.target.index]!, link);
  }

  for (let station; (station = pending.pop());) {
    if (station.outputs.size !== 1) continue;
    const output = only(station.outputs);
    const next = output.target;
    if (next === station) continue;
    if (station.inputs.size === 1) {
      const input = only(station.inputs);
      disconnect(input);
      disconnect(output);
      connect(input.source, next, [input.trail, output.trail]);
    } else if (!station.waitsForAll && !next.startsAll && next.inputs.size === 1) {
      const back = next.arcTo.get(station);
      if (back) disconnect(back);
    }
  }

  return dominators.order
    .map(({ index }) => stations[index]!)
    .filter(({ inputs, outputs }) => inputs.size || outputs.size);
}
