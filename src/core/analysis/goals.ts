import { ALL, NONE, type Forms } from './diagrams.ts';
import type { Edit } from './model.ts';
import type { Arc, Station } from './net.ts';
import { editsWhileWaiting, ownSlots } from './spread.ts';
import type { Version } from './study.ts';

/** Values with which a branch on some arc can still get to the target. Higher ranks are further off. */
export interface Layer {
  rank: number;
  set: Forms;
}

/** By arc index, growing sets: aiming at the first that fits leads out of every loop. */
export type Goals = Layer[][];

/**
 * Works back from crossing `target` with values in `wanted`, counting on the edits of parallel
 * branches or not. It only guides a run, and proves nothing.
 */
export async function goalsOf(
  version: Version,
  target: Arc,
  wanted = ALL,
  countsOnOthers = true,
): Promise<Goals> {
  const { net, space, guards, edits, edited } = version;
  const { and, or, minus, every, some } = space.sets;
  const goals: Goals = net.arcs.map(() => []);
  const isStale = net.stations.map(() => false);
  const goalOf = ({ index }: Arc) => goals[index]!.at(-1)?.set ?? NONE;
  let [next, rank] = [0, 0];

  const beforeEdits = (set: Forms, list: Edit[]) =>
    list.reduce((all, { slot, allowed }) => or(all, space.forget(and(all, allowed), slot)), set);

  function neededAt(station: Station): Forms {
    const useful = station.outgoing.filter((arc) => goalOf(arc) !== NONE);
    let set = some(useful.map((arc) => and(goalOf(arc), guards[arc.index]!)));
    if (station.role === 'fork') {
      // Every branch that leads there is taken to be needed, as by a join.
      set = every([set, ...useful.map((arc) => or(goalOf(arc), minus(ALL, guards[arc.index]!)))]);
    }
    for (const slot of ownSlots(version, station)) set = space.forget(set, slot);
    return beforeEdits(set, edits[station.index]!);
  }

  function widen(arc: Arc, set: Forms): void {
    const wider = or(goalOf(arc), and(set, edited.arcs[arc.index]!));
    if (wider === goalOf(arc)) return;
    goals[arc.index]!.push({ rank: rank++, set: wider });
    isStale[arc.from.index] = true;
    next = Math.max(next, arc.from.index);
  }

  widen(target, wanted);
  while (next >= 0) {
    const station = net.stations[next--]!;
    if (!isStale[station.index]) continue;
    isStale[station.index] = false;
    const set = await space.meter.solve(() => neededAt(station));
    for (const arc of station.incoming) {
      if (arc !== target)
        widen(arc, beforeEdits(set, countsOnOthers ? editsWhileWaiting(version, arc) : []));
    }
    space.meter.spend(4);
    await space.meter.pace();
  }
  return goals;
}
