import { isSamePath, type EntryOf } from '../../model/history.ts';
import type { OpenJoin } from '../../model/instance.ts';
import type { Run, Visit } from '../run.ts';

export function enterJoin(run: Run, at: Visit): void {
  const { instance } = run;
  const { nodeId, path, visit, vertex } = at;
  const { edgeId = '' } = instance.history[visit] as EntryOf<'entered'>;
  // A second arrival on one edge belongs to the join's next firing, and never stands in for another edge.
  const waiting = instance.joins.find(
    (join) =>
      join.nodeId === nodeId &&
      isSamePath(join.path, path) &&
      (join.fork !== undefined || join.arrivals.every((arrival) => arrival.edgeId !== edgeId)),
  );
  const join: OpenJoin = waiting ?? {
    nodeId,
    path,
    expected: vertex.incoming.length,
    arrivals: [],
  };
  const { expected, arrivals, fork } = join;
  const arrived = arrivals.length + 1;
  const others = instance.joins.filter((other) => other !== waiting);
  if (arrived < expected) {
    instance.joins = [{ ...join, arrivals: [...arrivals, { edgeId, visit }] }, ...others];
    return run.record('join-waiting', at, { arrived, expected });
  }
  instance.joins = others;
  const merged = arrivals.map((arrival) => arrival.visit);
  if (fork !== undefined) merged.push(fork);
  run.record('join-fired', at, { arrived, expected, merged });
  run.leave(at);
}
