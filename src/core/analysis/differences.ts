import { ALL, NONE, type Forms } from './diagrams.ts';
import type { Station } from './net.ts';
import { spread } from './spread.ts';
import { findReorderings } from './step-order.ts';
import type { Step } from './steps.ts';
import type { Version } from './study.ts';

/** What becomes different: about some steps, or about how the request ends. */
export type Effect =
  | ('gained' | 'lost' | 'reassigned' | 'altered' | 'reordered' | 'repeated')
  | (
      'refused' | 'admitted' | 'rejected' | 'spared' | 'rejected-otherwise' | 'looping' | 'unlooped'
    );

/** Forms that are all affected in the same ways. */
export interface Difference {
  forms: Forms;
  /** Those that no earlier difference has explained. */
  unexplained: Forms;
  /** Forms that a region may take in for the sake of a shorter description: none of them is ever run. */
  irrelevant: Forms;
  effects: Map<Effect, Step[]>;
}

/** Why a station stops requests, in words that are equal for equal endings. */
export function endingAt({ vertex: { node } }: Station): string {
  return node.type === 'REJECT'
    ? `REJECT ${node.reason?.trim() ?? ''}`
    : node.type === 'SUBPROCESS'
      ? 'form'
      : 'condition';
}

function endingsOf({ net, plain, stops, space }: Version): Map<string, Forms> {
  const { and, or } = space.sets;
  const endings = new Map<string, Forms>();
  for (const station of net.stations) {
    const set = and(plain.stations[station.index]!, stops[station.index]!);
    if (set !== NONE)
      endings.set(endingAt(station), or(endings.get(endingAt(station)) ?? NONE, set));
  }
  return endings;
}

/** The forms that some version accepts value by value; a field that one of them lacks may be blank. */
function possibleForms({ space }: Version): Forms {
  const { every, some } = space.sets;
  return every(
    space.slots.all
      .filter(({ fields }) => fields[0])
      .map((slot) =>
        slot.path[0]
          ? space.blank(slot)
          : some([
              ...slot.fields.map((field) => space.accepted(slot, field)),
              slot.versions < 2 ? space.blank(slot) : NONE,
            ]),
      ),
  );
}

/** Every way in which two versions treat a submitted form differently. Endings come first. */
export async function findDifferences(versions: readonly Version[], steps: readonly Step[]) {
  const [before, after] = versions as [Version, Version];
  const { and, or, minus, differ, some, every } = before.space.sets;
  const { meter } = before.space;
  const both = and(before.plain.stations[0]!, after.plain.stations[0]!);
  const groups = new Map<Forms, Difference>();
  let explained = NONE;
  let irrelevant = minus(ALL, and(possibleForms(before), or(before.accepted, after.accepted)));

  function note(effect: Effect, forms: Forms, step?: Step): void {
    const unexplained = minus(forms, explained);
    if (unexplained === NONE && !groups.has(forms)) return;
    if (!groups.has(forms))
      groups.set(forms, { forms, unexplained, irrelevant, effects: new Map() });
    const { effects } = groups.get(forms)!;
    if (!effects.has(effect)) effects.set(effect, []);
    if (step) effects.get(effect)!.push(step);
  }
  const onlyIn = (a: Forms, b: Forms) => and(minus(a, b), both);
  const settle = () => (explained = some([...groups.keys()]));

  note('refused', minus(minus(before.accepted, after.accepted), irrelevant));
  note('admitted', minus(minus(after.accepted, before.accepted), irrelevant));
  irrelevant = minus(ALL, both);

  const endings = versions.map(endingsOf) as [Map<string, Forms>, Map<string, Forms>];
  const [stopped, nowStopped] = endings.map((each) => some([...each.values()])) as [Forms, Forms];
  note('rejected', onlyIn(nowStopped, stopped));
  note('spared', onlyIn(stopped, nowStopped));
  const reasons = [...new Set(endings.flatMap((each) => [...each.keys()]))];
  const otherwise = some(
    reasons.map((key) => differ(endings[0].get(key) ?? NONE, endings[1].get(key) ?? NONE)),
  );
  note('rejected-otherwise', every([otherwise, stopped, nowStopped, both]));
  const [looped, nowLooped] = versions.map(({ plain }) => some(plain.repeats)) as [Forms, Forms];
  note('looping', onlyIn(nowLooped, looped));
  note('unlooped', onlyIn(looped, nowLooped));
  settle();

  const visitors = (step: Step, lists: Forms[][]) =>
    lists.map((list, side) => list[step.stations[side]?.index ?? -1] ?? NONE) as [Forms, Forms];
  for (const step of steps) {
    const [was, is] = visitors(step, [before.plain.stations, after.plain.stations]);
    note('lost', onlyIn(was, is), step);
    note('gained', onlyIn(is, was), step);
    if (step.change) note(step.change, every([was, is, both]), step);
    await meter.pace();
  }
  settle();

  for (const [step, forms] of await findReorderings(versions, steps, minus(both, explained))) {
    note('reordered', forms, step);
  }
  const laps: Forms[][] = [];
  for (const version of versions) {
    const { repeats } = version.plain;
    const seeds = version.net.arcs.map((arc) => [arc, repeats[arc.index]!] as const);
    laps.push((await spread(version, { seeds })).stations);
  }
  for (const step of steps) note('repeated', and(differ(...visitors(step, laps)), both), step);
  return [...groups.values()];
}
