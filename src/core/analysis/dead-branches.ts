import type { Message } from '../messages/message.ts';
import { isMerge } from '../model/graph.ts';
import { nodeTitle } from '../model/node-title.ts';
import { findDominators, type Dominators } from '../validation/dominators.ts';
import { branchTitle, edgeIdOf, isOtherwise } from './branch-title.ts';
import { NONE, type Forms } from './diagrams.ts';
import { say } from './messages.ts';
import type { Arc } from './net.ts';
import type { Study, Version } from './study.ts';
import type { RoutingWarning } from './types.ts';

/** A message names no more rivals than this. */
const MOST_RIVALS = 20;

interface Diagnosis {
  cause: Message;
  /** The branches that are to blame. */
  rivals?: Arc[];
  /** Forms that look as if they should take the branch. */
  examples?: Forms;
  consequence?: true;
}

const dominatorsOf = new WeakMap<Version, Dominators>();

/** The nearest branch that all requests take on their way here, and none of these forms would. */
function barrierTo(version: Version, { from }: Arc, forms: Forms): Arc | undefined {
  const { net, guards, space } = version;
  const { start } = net.root.plan.graph;
  if (!dominatorsOf.has(version)) dominatorsOf.set(version, findDominators(start));
  for (
    let { vertex } = from;
    vertex !== start;
    vertex = dominatorsOf.get(version)!.parent(vertex)
  ) {
    space.meter.spend(2);
    if (vertex.incoming.length > 1 || !vertex.incoming[0]!.edge.condition) continue;
    const arc = net.stationAt({ nodeId: vertex.node.id, path: [] }).incoming[0]!;
    if (space.sets.and(guards[arc.index]!, forms) === NONE) return arc;
  }
  return undefined;
}

function diagnose(version: Version, arc: Arc): Diagnosis {
  const { edited, plain, holds, guards, accepted, space } = version;
  const { and } = space.sets;
  const { from, index } = arc;
  const arriving = edited.stations[from.index]!;
  if (arriving === NONE) return { cause: say('analysis.cut-off'), consequence: true };
  if (edited.arcs[index] !== NONE) {
    return { cause: say('analysis.outrun'), examples: plain.arcs[index] };
  }
  if (isOtherwise(arc)) return { cause: say('analysis.covered') };
  const matching = and(arriving, holds[index]!);
  const rivals = from.outgoing
    .slice(0, from.role === 'fork' ? 0 : from.outgoing.indexOf(arc))
    .filter((other) => and(matching, guards[other.index]!) !== NONE);
  if (rivals[0]) {
    const cause = say('analysis.shadowed', {
      rivals: rivals.slice(0, MOST_RIVALS).map(branchTitle),
    });
    return { cause, rivals, examples: and(plain.stations[from.index]!, holds[index]!) };
  }
  const meeting = and(accepted, holds[index]!);
  if (meeting === NONE) return { cause: say('analysis.impossible') };
  const examples = and(plain.stations[0]!, meeting);
  const barrier = barrierTo(version, arc, meeting);
  if (!barrier) return { cause: say('analysis.ruled-out-earlier'), examples };
  const params = { branch: branchTitle(barrier), step: nodeTitle(barrier.from.vertex) };
  return { cause: say('analysis.ruled-out', params), rivals: [barrier], examples };
}

/** Says why a branch is dead, and warns of it if anything is lost by that. */
export function explainDeath(study: Study, version: Version, arc: Arc) {
  const { cause, rivals = [], examples = NONE, consequence } = diagnose(version, arc);
  // Every split must have an Otherwise, so an unused one with no step of its own is no mistake.
  const { role, vertex } = arc.to;
  if (isOtherwise(arc) && (role === 'end' || role === 'join' || isMerge(vertex))) return { cause };
  const values = study.solve(examples);
  const warning: RoutingWarning = {
    ...say('analysis.dead', { step: nodeTitle(arc.from.vertex), branch: branchTitle(arc), cause }),
    rule: 'dead-branch',
    severity: 'warning',
    edgeId: edgeIdOf(arc),
    edgeIds: rivals.map(edgeIdOf),
    ...(values && { example: study.exampleOf(version, values) }),
    ...(consequence && { consequence }),
  };
  return { cause, warning };
}
