import type { HistoryEntry } from '../model/history.ts';
import { edgeIdOf } from './branch-title.ts';
import { meets } from './diagrams.ts';
import type { Station } from './net.ts';
import type { Values } from './slots.ts';
import type { Study, Version } from './study.ts';
import type { Example } from './types.ts';

/** Gives the branches that some values take at a gateway, if they get there. */
export type Probe = (gateway: Station, values: Values) => Promise<[Example, string[]] | undefined>;

/** The edges of the main flow that a run crossed, up to the first subprocess that was only stood in for. */
export function crossedIn({ draft }: Version, history: readonly HistoryEntry[]): Set<string> {
  const edgeIds = new Set<string>();
  for (const entry of history) {
    if (entry.type !== 'entered' || entry.path.length > 0) continue;
    if (entry.edgeId) edgeIds.add(entry.edgeId);
    if (draft.blindSpots.has(entry.nodeId)) break;
  }
  return edgeIds;
}

/** Asks the engine. */
export function probeByRunning(study: Study, version: Version): Probe {
  return async (gateway, values) => {
    const { example, run } = await study.tryOut(version, values);
    const crossed = crossedIn(version, run.ok ? run.history : []);
    const taken = gateway.outgoing.map(edgeIdOf).filter((id) => crossed.has(id));
    return taken[0] ? [example, taken] : undefined;
  };
}

/**
 * Reads the way of a form that ends up approved from the sets, which hold the evaluator's answers
 * and are exact for it. For use once every branch has been run and no approver was lacking.
 */
export function probeByReading(study: Study, version: Version): Probe {
  const { plain, space } = version;
  const running = probeByRunning(study, version);
  return async (gateway, values) => {
    const cells = space.locateAll(values);
    if (!meets(plain.approved, cells)) return running(gateway, values);
    const taken = gateway.outgoing.filter(({ index }) => meets(plain.arcs[index]!, cells));
    return taken[0] && [study.exampleOf(version, values), taken.map(edgeIdOf)];
  };
}
