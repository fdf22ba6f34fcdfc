import { say } from '../messages.ts';
import { titleOf, type Draft } from './draft.ts';

/** Leads every path that ends in approval to the first END, since a flow has only one. */
export function keepOneEnd(draft: Draft): void {
  const [end, ...others] = draft.nodes.filter(({ type }) => type === 'END');
  if (!end || others.length === 0) return;
  const ids = new Set(others.map(({ id }) => id));
  for (const other of others) {
    draft.inform(say('convert.ends-joined', { step: titleOf(other) }), other.id);
    if (other.unsettled) (end.unsettled ??= []).push(...other.unsettled);
  }
  draft.nodes = draft.nodes.filter(({ id }) => !ids.has(id));
  for (const edge of draft.edges) {
    if (ids.has(edge.to)) edge.to = end.id;
    if (ids.has(edge.from)) edge.from = end.id;
  }
}
