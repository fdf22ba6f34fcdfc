import { isSameJson } from '../format/serialize.ts';
import type { Message } from '../messages/message.ts';
import { isBlank } from '../model/form.ts';
import { nodeTitle } from '../model/node-title.ts';
import type { Cells } from './diagrams.ts';
import type { Difference } from './differences.ts';
import { say } from './messages.ts';
import type { Roster } from './people.ts';
import { constraintOn } from './region-words.ts';
import { boxAround, formsIn } from './regions.ts';
import { routeFrom, stepsEntered, type Ran } from './routes.ts';
import { routeStepOf, stationOf, type Step } from './steps.ts';
import type { Study } from './study.ts';
import type { Constraint, Example, Rerouting } from './types.ts';

/** A sentence names no more steps than this. */
const MOST_STEPS = 12;

export interface Contrast {
  study: Study;
  roster: Roster;
  steps: readonly Step[];
}

/** One request, run on both versions. */
export interface Evidence {
  example: Example;
  runs: [Ran, Ran];
  cells: Cells;
}

/** One form for both versions: what only one of them has is left out where it is blank. */
export function mergeExamples(before: Example, after: Example): Example {
  const entries = Object.entries({ ...before.form, ...after.form }).filter(
    ([key, value]) =>
      (key in before.form && key in after.form) || !(isBlank(value) || value === false),
  );
  return { ...after, form: Object.fromEntries(entries) };
}

/** For each step that either run entered, whether it was entered before and after. */
function visitsIn({ study, steps }: Contrast, runs: Evidence['runs']) {
  const entered = runs.map(
    (run, side) => new Set(run.ok ? stepsEntered(study.versions[side]!.net, run.history) : []),
  );
  return new Map(
    steps.map((step) => [step, entered.map((set, side) => set.has(step.stations[side]!))]),
  );
}

/** Whether the real runs bear a difference out. One may end early, in a race or for want of an approver. */
export function isBorneOut(
  contrast: Contrast,
  { effects }: Difference,
  { runs }: Evidence,
): boolean {
  if (runs.some((run) => run.ok && run.reason === 'no-approver')) return true;
  const [was, is] = runs.map((run) => (run.ok ? `${run.status} ${run.reason}` : ''));
  const visits = visitsIn(contrast, runs);
  return [...effects].some(([effect, steps]) => {
    const wanted = [effect !== 'gained', effect !== 'lost'].join();
    if (steps[0]) return steps.some((step) => visits.get(step)!.join() === wanted);
    return effect !== 'reordered' && was !== is;
  });
}

function sentence({ effects }: Difference, region: Constraint[]): Message {
  const titlesOf = (steps: Step[] = []) =>
    steps.slice(0, MOST_STEPS).map((step) => nodeTitle(stationOf(step).vertex));
  const lost = titlesOf(effects.get('lost'));
  const phrases = [...effects].map(([effect, steps]) => {
    const titles = titlesOf(steps).map((step) =>
      effect === 'gained' && lost.some((other) => isSameJson(other, step))
        ? say('analysis.namesake', { step })
        : step,
    );
    const more =
      steps.length > MOST_STEPS
        ? [say('analysis.more-steps', { count: steps.length - MOST_STEPS })]
        : [];
    return say(`analysis.${effect}`, { steps: [...titles, ...more] });
  });
  const [only, second] = region;
  const shape = !only
    ? 'all'
    : !second && only.ranges && !only.values && only.fieldKey
      ? 'range'
      : 'some';
  return say(`analysis.rerouted.${shape}`, {
    region: region.map(({ words }) => words),
    effects: phrases,
  });
}

/** Describes the widest region around one affected request, and gives the forms that it covers. */
export async function describe(contrast: Contrast, difference: Difference, evidence: Evidence) {
  const { study, roster } = contrast;
  const { space, versions } = study;
  const { example, runs, cells } = evidence;
  const box = await boxAround(space, cells, difference.forms, difference.irrelevant);
  const names = new Map<string, string | undefined>();
  const constraints = (nameOf: (id: string) => string) =>
    Array.from(box, ([level, marks]) => constraintOn(space.variables[level]!, marks, nameOf));
  constraints((id) => (names.set(id, undefined), id));
  for (const id of names.keys()) names.set(id, (await roster.getUser(id))?.name);
  const region = constraints((id) => names.get(id) ?? id);

  const visits = [...visitsIn(contrast, runs)];
  const where = (before: boolean, after: boolean) =>
    visits.flatMap(([step, [was, is]]) =>
      was === before && is === after && runs.every(({ ok }) => ok) ? step : [],
    );
  const noted = (...effects: string[]) =>
    [...difference.effects].flatMap(([effect, steps]) => (effects.includes(effect) ? steps : []));
  const listed = (steps: Step[], side: 0 | 1) =>
    [...new Set(steps)].map((step) => routeStepOf(step.stations[side] ?? stationOf(step)));
  const rerouting: Rerouting = {
    ...sentence(difference, region),
    ...example,
    before: routeFrom(versions[0]!.net, runs[0]),
    after: routeFrom(versions[1]!.net, runs[1]),
    gained: listed([...where(false, true), ...noted('gained')], 1),
    lost: listed([...where(true, false), ...noted('lost')], 0),
    altered: listed(
      [...where(true, true).filter(({ change }) => change), ...noted('reordered', 'repeated')],
      1,
    ),
    region,
  };
  space.meter.spend(visits.length);
  space.meter.pass(10 * visits.length);
  return { rerouting, covered: formsIn(space, box) };
}

/** The same rerouting, its sentence wrapped in another. */
export function reworded(
  rerouting: Rerouting,
  key: 'more' | 'edited',
  step: string | Message = '',
): Rerouting {
  const { message, messageKey, params } = rerouting;
  return {
    ...rerouting,
    ...say(`analysis.rerouted.${key}`, { example: { message, messageKey, params }, step }),
  };
}
