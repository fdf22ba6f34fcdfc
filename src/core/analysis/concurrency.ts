import type { Meter } from './meter.ts';
import type { Arc, Net } from './net.ts';

/**
 * For each arc, the arcs that may carry another branch at the same moment. Branches of one fork
 * do; and what runs beside everything that a node needs also runs beside what comes out of it.
 */
export async function concurrentArcs(net: Net, meter: Meter): Promise<Set<Arc>[]> {
  const beside = net.arcs.map(() => new Set<Arc>());
  const pending: [Arc, Arc][] = [];
  function relate(a: Arc, b: Arc): void {
    if (a === b || beside[a.index]!.has(b)) return;
    meter.spend(3);
    beside[a.index]!.add(b);
    beside[b.index]!.add(a);
    pending.push([a, b]);
  }
  function moveOn(still: Arc, { to }: Arc): void {
    if (to.role === 'join' && !to.incoming.every((arc) => beside[still.index]!.has(arc))) return;
    // A subprocess goes on only when its last branch has ended.
    if (to.caller && still.to.index > to.caller.index && still.to.index <= to.index) return;
    for (const arc of to.outgoing) relate(still, arc);
  }

  for (const { role, outgoing } of net.stations) {
    for (const a of role === 'fork' ? outgoing : []) {
      for (const b of outgoing) relate(a, b);
      await meter.pace();
    }
  }
  for (let pair; (pair = pending.pop());) {
    moveOn(pair[0], pair[1]);
    moveOn(pair[1], pair[0]);
    if (pending.length % 16 === 0) await meter.pace();
  }
  return beside;
}
