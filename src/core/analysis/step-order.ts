import { NONE, type Forms } from './diagrams.ts';
import type { Arc, Station } from './net.ts';
import type { Step } from './steps.ts';
import type { Version } from './study.ts';

/** The forms among `forms` that cross an arc on their first way to its target. */
function firstCrossing({ plain, space }: Version, { index }: Arc, forms: Forms): Forms {
  return space.sets.and(space.sets.minus(plain.arcs[index]!, plain.repeats[index]!), forms);
}

/** For each station, a number that is equal in two versions only if the same steps come just before it. */
async function approachesIn(
  version: Version,
  steps: Map<Station, number>,
  forms: Forms,
  names: Map<string, number>,
) {
  const approaches: number[] = [];
  const sources: number[] = [];
  function number(text: string): number {
    if (!names.has(text)) names.set(text, -1 - names.size);
    return names.get(text)!;
  }
  for (const station of version.net.stations) {
    const ways = station.incoming.flatMap((arc) => {
      const set = firstCrossing(version, arc, forms);
      return set === NONE
        ? []
        : { set, source: sources[arc.from.index] ?? number(`?${names.size}`) };
    });
    const approach = number(
      ways
        .map(({ set, source }) => `${set.id}:${source}`)
        .sort()
        .join(),
    );
    approaches.push(approach);
    // A gateway with one way in adds nothing that the set on its way out does not say.
    sources.push(steps.get(station) ?? (ways.length === 1 ? ways[0]!.source : approach));
    await version.space.meter.pace();
  }
  return approaches;
}

/** By station index: the forms for which `last` waits for that station. */
async function earlierThan(version: Version, last: Station, forms: Forms): Promise<Forms[]> {
  const { net, space } = version;
  const sets = net.stations.map(() => NONE);
  const isStale = net.stations.map((station) => station === last);
  for (let next = last.index; next >= 0;) {
    const { index, incoming } = net.stations[next--]!;
    if (!isStale[index]) continue;
    isStale[index] = false;
    for (const arc of incoming) {
      const from = arc.from.index;
      const wider = space.sets.or(
        sets[from]!,
        firstCrossing(version, arc, index === last.index ? forms : sets[index]!),
      );
      if (wider === sets[from]) continue;
      [sets[from], isStale[from], next] = [wider, true, Math.max(next, from)];
    }
    space.meter.spend(2);
    await space.meter.pace();
  }
  return sets;
}

/**
 * For each step, the forms for which it waits for other steps than it did. `forms` must visit the
 * same steps in both versions. The order in which parallel branches are drawn does not count.
 */
export async function findReorderings(
  versions: readonly Version[],
  all: readonly Step[],
  forms: Forms,
) {
  const steps = all.filter(({ stations }) => stations[0] && stations[1]);
  const { some, differ } = versions[0]!.space.sets;
  const names = new Map<string, number>();
  const indexOf = (step: Step, side: number) => step.stations[side]!.index;
  const approaches: number[][] = [];
  for (const [side, version] of versions.entries()) {
    const numbers = new Map(steps.map((step, number) => [step.stations[side]!, number]));
    approaches.push(await approachesIn(version, numbers, forms, names));
  }
  const found = new Map<Step, Forms>();
  for (const step of steps) {
    if (approaches[0]![indexOf(step, 0)] === approaches[1]![indexOf(step, 1)]) continue;
    const before = await earlierThan(versions[0]!, step.stations[0]!, forms);
    const after = await earlierThan(versions[1]!, step.stations[1]!, forms);
    found.set(
      step,
      some(steps.map((other) => differ(before[indexOf(other, 0)]!, after[indexOf(other, 1)]!))),
    );
  }
  return found;
}
