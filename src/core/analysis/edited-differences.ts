import { placeKey } from '../model/history.ts';
import { ALL, NONE, type Forms } from './diagrams.ts';
import { endingAt, type Difference, type EndEffect, type StepEffect } from './differences.ts';
import { placeOf, type Arc, type Station } from './net.ts';
import { spread } from './spread.ts';
import { isStep, type Step } from './steps.ts';
import type { Version } from './study.ts';

/** A difference that shows only for values which no request has at this point unless it was edited. */
export interface EditedDifference extends Difference {
  /** Where the ways part, in the later version. */
  arc: Arc;
}

const isLandmark = (station: Station) => isStep(station) || station.role === 'join';

/** The first steps, joins and endings that some values come to from one arc. */
async function nextFrom(version: Version, arc: Arc, forms: Forms, steps: Map<Station, Step>) {
  const { net, stops, space } = version;
  const { and, or, some } = space.sets;
  const reach = await spread(version, {
    withEdits: true,
    seeds: [[arc, forms]],
    isClosed: isLandmark,
  });
  const next = new Map<Step | string, Forms>();
  for (const station of net.stations) {
    const { index, incoming, role } = station;
    const set = isLandmark(station)
      ? some(incoming.map((each) => reach.arcs[each.index]!))
      : and(reach.stations[index]!, stops[index]!);
    if (set === NONE) continue;
    const key =
      steps.get(station) ?? (role === 'join' ? placeKey(placeOf(station)) : endingAt(station));
    next.set(key, or(next.get(key) ?? NONE, set));
  }
  space.meter.spend(net.stations.length);
  return next;
}

/** Compares the versions step by step, on the values that only edits and failed actions bring about. */
export async function findEditedDifferences(versions: readonly Version[], steps: readonly Step[]) {
  const [before, after] = versions as [Version, Version];
  const { and, minus } = before.space.sets;
  const found: EditedDifference[] = [];
  if (!before.hasEdits && !after.hasEdits) return found;
  const byStation = new Map(
    steps.flatMap((step) => step.stations.map((station) => [station!, step])),
  );
  const origins = [
    [before.net.stations[0], after.net.stations[0]],
    ...steps.map(({ stations }) => stations),
    ...before.net.stations.flatMap((station) =>
      station.role === 'join' ? [[station, after.net.stationAt(placeOf(station))]] : [],
    ),
  ];
  const isSeenPlainly = ({ stations: [was, is] }: Step) =>
    and(before.plain.stations[was!.index]!, after.plain.stations[is!.index]!) !== NONE;

  for (const [earlier, arc] of origins.map((pair) => pair.map((station) => station?.outgoing[0]))) {
    if (!earlier || !arc) continue;
    const inBoth = (kind: 'plain' | 'edited') =>
      and(before[kind].arcs[earlier.index]!, after[kind].arcs[arc.index]!);
    const forms = minus(inBoth('edited'), inBoth('plain'));
    if (forms === NONE) continue;
    const was = await nextFrom(before, earlier, forms, byStation);
    const is = await nextFrom(after, arc, forms, byStation);
    const groups = new Map<Forms, EditedDifference>();
    const note = (effect: StepEffect | EndEffect, set: Forms, step?: Step) => {
      if (set === NONE) return;
      const fresh = {
        arc,
        forms: set,
        unexplained: set,
        irrelevant: minus(ALL, after.start),
        effects: new Map(),
      };
      const { effects } = groups.get(set) ?? groups.set(set, fresh).get(set)!;
      effects.set(effect, [...(effects.get(effect) ?? []), ...(step ? [step] : [])]);
    };
    for (const key of new Set([...was.keys(), ...is.keys()])) {
      const [old, current] = [was.get(key) ?? NONE, is.get(key) ?? NONE];
      const step = typeof key === 'string' ? undefined : key;
      const isEnding = typeof key === 'string' && !key.startsWith('[');
      note(isEnding ? 'spared' : 'lost', minus(old, current), step);
      note(isEnding ? 'rejected' : 'gained', minus(current, old), step);
      if (step?.change && !isSeenPlainly(step)) note(step.change, and(old, current), step);
    }
    found.push(...groups.values());
  }
  return found;
}
