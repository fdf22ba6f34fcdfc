import type { Message } from '../messages/message.ts';
import { isDefaultEdge } from '../model/flow.ts';
import { say } from './messages.ts';
import type { Arc } from './net.ts';

export const edgeIdOf = ({ link }: Arc) => link!.edge.id;
export const isOtherwise = ({ link }: Arc) => isDefaultEdge(link!.edge);

/** What people call a branch: its name, or else its place in the order of trying. */
export function branchTitle(arc: Arc): Message {
  const name = arc.link!.edge.name?.trim();
  if (name) return say('analysis.named-branch', { name });
  if (isOtherwise(arc)) return say('analysis.otherwise');
  const tried = arc.from.outgoing.filter((other) => !isOtherwise(other));
  return say('analysis.branch', { number: tried.indexOf(arc) + 1 });
}
