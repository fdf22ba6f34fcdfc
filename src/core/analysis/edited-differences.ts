import { placeKey } from '../model/history.ts';
import { ALL, NONE, type Forms } from './diagrams.ts';
import { endingAt, type Difference, type Effect } from './differences.ts';
import { placeOf, type Arc, type Station } from './net.ts';
import { spread } from './spread.ts';
import { isStep, type Step } from './steps.ts';
import type { Version } from './study.ts';

/** A difference that shows only for values which no request has at this point unless it was edited. */
export interface EditedDifference extends Difference {
  /** Where the ways part, in the later version. */
  arc: Arc;
}

const ORDER_EFFECTS: Effect[] = ['reordered', 'repeated', 'looping', 'unlooped'];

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

/** Those of the forms on an arc that do not come to a station later on either. */
async function missing(version: Version, arc: Arc, forms: Forms, station?: Station) {
  if (!station || forms === NONE) return forms;
  const { stations } = await spread(version, { seeds: [[arc, forms]] });
  return version.space.sets.minus(forms, stations[station.index]!);
}

/** Where a branch can be in both versions: just past START, a step or a join. */
function commonArcs(before: Version, after: Version, steps: readonly Step[]) {
  const joins = before.net.stations.filter(({ role }) => role === 'join');
  const pairs = [
    [before.net.stations[0], after.net.stations[0]],
    ...steps.map(({ stations }) => stations),
    ...joins.map((join) => [join, after.net.stationAt(placeOf(join))]),
  ];
  return pairs.flatMap(([was, is]) =>
    was && is?.outgoing[0] ? [[was.outgoing[0]!, is.outgoing[0]] as const] : [],
  );
}

/**
 * Compares the versions step by step, on the values that only edits and failed actions bring about.
 * What the `plain` differences already tell is left out.
 */
export async function findEditedDifferences(
  versions: readonly Version[],
  steps: readonly Step[],
  plain: readonly Difference[],
) {
  const [before, after] = versions as [Version, Version];
  const { and, or, minus, differ } = before.space.sets;
  const found: EditedDifference[] = [];
  if (!before.hasEdits && !after.hasEdits) return found;
  const byStation = new Map(
    steps.flatMap((step) => step.stations.map((station) => [station!, step])),
  );
  const isTold = ([effect, some]: [Effect, Step[]]) =>
    plain.some(({ effects }) => effects.has(effect)) &&
    some.every((step) => plain.some(({ effects }) => effects.get(effect)?.includes(step)));
  const isOrderTold = plain.some(({ effects }) =>
    ORDER_EFFECTS.some((effect) => effects.has(effect)),
  );

  for (const [earlier, arc] of commonArcs(before, after, steps)) {
    const inBoth = (kind: 'plain' | 'edited') =>
      and(before[kind].arcs[earlier.index]!, after[kind].arcs[arc.index]!);
    const forms = minus(inBoth('edited'), inBoth('plain'));
    if (forms === NONE) continue;
    const was = await nextFrom(before, earlier, forms, byStation);
    const is = await nextFrom(after, arc, forms, byStation);
    const groups = new Map<Forms, EditedDifference>();
    const irrelevant = minus(ALL, inBoth('edited'));
    let [parting, explained] = [NONE, NONE];
    const note = (effect: Effect, set: Forms, step?: Step) => {
      if (set === NONE) return;
      explained = or(explained, set);
      if (!groups.has(set))
        groups.set(set, { arc, forms: set, unexplained: set, irrelevant, effects: new Map() });
      const { effects } = groups.get(set)!;
      effects.set(effect, [...(effects.get(effect) ?? []), ...(step ? [step] : [])]);
    };
    for (const key of new Set([...was.keys(), ...is.keys()])) {
      const [old, current] = [was.get(key) ?? NONE, is.get(key) ?? NONE];
      parting = or(parting, differ(old, current));
      if (typeof key !== 'string') {
        const [gone, come] = [minus(old, current), minus(current, old)];
        note('lost', await missing(after, arc, gone, key.stations[1]), key);
        note('gained', await missing(before, earlier, come, key.stations[0]), key);
        if (key.change) note(key.change, and(old, current), key);
      } else if (!key.startsWith('[')) {
        note('spared', minus(old, current));
        note('rejected', minus(current, old));
      }
    }
    if (!isOrderTold) note('reordered', minus(parting, explained));
    found.push(...[...groups.values()].filter(({ effects }) => ![...effects].every(isTold)));
  }
  return found;
}
