import { NONE, type Forms } from './diagrams.ts';
import type { Edit, Model } from './model.ts';
import { downstream, isWaiting, type Arc, type Station } from './net.ts';
import type { Slot } from './slots.ts';

/** Which forms get where, by arc or station index. Branches racing a rejection all count. */
export interface Reach {
  arcs: Forms[];
  stations: Forms[];
  /** The forms for which an arc leads back to a station that they have passed. */
  repeats: Forms[];
  /** The forms that are approved in the end. */
  approved: Forms;
}

export interface SpreadOptions {
  /** Steps may edit. The sets then hold the values at that point, not the submitted ones. */
  withEdits?: boolean;
  /** Where forms set out. By default, all that can be submitted leave START. */
  seeds?: (readonly [Arc, Forms])[];
  /** Stations that nothing passes. */
  isClosed?: (station: Station) => boolean;
}

/** The slots that a subprocess takes with it when it ends at this station. */
export function ownSlots({ space }: Model, { caller, scope }: Station): Slot[] {
  const bindings = caller ? [...space.slots.bindingsOf(scope).values()] : [];
  return bindings.filter(({ fields }) => fields.length === 1).map(({ slot }) => slot);
}

/** What parallel branches may change between a branch crossing the arc and going on. */
export function editsWhileWaiting({ sideEdits }: Model, { index, to }: Arc): Edit[] {
  return isWaiting(to) || to.role === 'join' || to.caller ? sideEdits[index]! : [];
}

/** The forms that a run can stand for when nobody edits: an ACTION that succeeds blanks its error. */
export function unedited({ space, start }: Model): Forms {
  const errors = space.slots.all.filter(({ takesErrors }) => takesErrors);
  return space.sets.every([start, ...errors.map((slot) => space.blank(slot))]);
}

/** For each branch of an inclusive fork, the arcs by which it comes to the join. */
function closingArcs(join: Station): Arc[][] {
  return join.fork!.outgoing.map((branch) => {
    const inside = downstream([branch.to], (station) => station === join);
    inside.delete(join);
    return join.incoming.filter((arc) => arc === branch || inside.has(arc.from));
  });
}

/** Sends sets of forms through the net until nothing new arrives anywhere. No path is listed. */
export async function spread(model: Model, options: SpreadOptions = {}): Promise<Reach> {
  const { net, space, guards, stops } = model;
  const { and, or, minus, every, some } = space.sets;
  const { meter } = space;
  const { withEdits, isClosed } = options;
  const arcs = net.arcs.map(() => NONE);
  const repeats = net.arcs.map(() => NONE);
  const stations = net.stations.map(() => NONE);
  const isStale = net.stations.map(() => false);
  const closing = new Map<Station, Arc[][]>();
  let next = 0;

  const loosen = (set: Forms, edits: Edit[]) =>
    withEdits
      ? edits.reduce(
          (all, { slot, allowed }) => or(all, and(space.forget(all, slot), allowed)),
          set,
        )
      : set;
  const waitingOn = (arc: Arc) => loosen(arcs[arc.index]!, editsWhileWaiting(model, arc));

  function joined(join: Station): Forms {
    const { fork, incoming } = join;
    if (!fork) return every(incoming.map(waitingOn));
    if (!closing.has(join)) closing.set(join, closingArcs(join));
    const entered = minus(stations[fork.index]!, stops[fork.index]!);
    const settled = fork.outgoing.map(({ index }, branch) => {
      const idle = loosen(minus(entered, guards[index]!), model.sideEdits[index]!);
      return or(idle, some(closing.get(join)![branch]!.map(waitingOn)));
    });
    return every(settled);
  }

  /** The forms that are rejected or go round for ever among these stations. */
  const stuckIn = (stretch: Station[]) =>
    some(
      stretch.flatMap(({ index, outgoing }) => [
        and(stations[index]!, stops[index]!),
        ...outgoing.map((arc) => repeats[arc.index]!),
      ]),
    );

  function leaving(station: Station, entered: Forms): Forms {
    const { caller, index } = station;
    if (!caller) return loosen(entered, model.edits[index]!);
    if (!withEdits) return minus(entered, stuckIn(net.stations.slice(caller.index + 1, index)));
    return ownSlots(model, station).reduce(
      (set, slot) => and(space.forget(set, slot), space.blank(slot)),
      entered,
    );
  }

  async function send(arc: Arc, set: Forms): Promise<void> {
    const { index, to } = arc;
    const before = arcs[index]!;
    arcs[index] = await meter.solve(() => or(before, and(set, guards[index]!)));
    if (arcs[index] === before) return;
    if (to.role !== 'join') {
      const known = stations[to.index]!;
      const mayRepeat = !withEdits && to.role !== 'end';
      [stations[to.index], repeats[index]] = await meter.solve(() => [
        or(known, waitingOn(arc)),
        mayRepeat ? or(repeats[index]!, and(minus(arcs[index]!, before), known)) : NONE,
      ]);
      if (stations[to.index] === known) return;
    }
    isStale[to.index] = true;
    next = Math.min(next, to.index);
  }

  const first = net.stations[0]!;
  if (!options.seeds) {
    stations[0] = withEdits ? model.start : unedited(model);
    await send(first.outgoing[0]!, stations[0]);
  }
  for (const [arc, set] of options.seeds ?? []) await send(arc, set);
  while (next < stations.length) {
    const station = net.stations[next++]!;
    const { index, role, outgoing } = station;
    if (!isStale[index]) continue;
    isStale[index] = false;
    if (role === 'join') stations[index] = await meter.solve(() => joined(station));
    if (isClosed?.(station)) continue;
    const set = await meter.solve(() => leaving(station, stations[index]!));
    for (const arc of outgoing) await send(arc, set);
    meter.spend(4 * outgoing.length);
    await meter.pace();
  }
  const ended = stations[net.end.index]!;
  const approved = withEdits ? ended : await meter.solve(() => minus(ended, stuckIn(net.stations)));
  return { arcs, stations, repeats, approved };
}
