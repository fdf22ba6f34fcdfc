import { fieldBehaviour } from '../format/behaviour.ts';
import { stableJson } from '../format/serialize.ts';
import type { Flow } from '../model/flow.ts';
import { nodeTitle } from '../model/node-title.ts';
import { listChanges } from './changes.ts';
import { NONE, type Forms } from './diagrams.ts';
import { findDifferences, type Difference } from './differences.ts';
import { openDraft, type Draft } from './draft.ts';
import { findEditedDifferences, type EditedDifference } from './edited-differences.ts';
import { Meter, withinBudget } from './meter.ts';
import { replay } from './moves.ts';
import { createRoster } from './people.ts';
import { errandTo, pursue } from './pursue.ts';
import { describe, isBorneOut, mergeExamples, reworded } from './rerouting.ts';
import type { Contrast, Evidence } from './rerouting.ts';
import type { Ran } from './routes.ts';
import type { Slot } from './slots.ts';
import { valuesIn } from './steer.ts';
import { pairSteps } from './steps.ts';
import { openStudy, type Version } from './study.ts';
import type { AnalysisOptions, Comparison, Example, Rerouting } from './types.ts';

/** One difference is described by no more regions than this. */
const MOST_REGIONS = 8;
const MOST_MISSES = 8;

/** Sets of forms do not tell rows apart, nor one type of value from another. */
function isModelled(slots: readonly Slot[]): boolean {
  const submitted = slots.filter(({ path }) => !path[0]);
  const columnsOf = (slot: Slot) =>
    slot.fields.map((field) =>
      stableJson((fieldBehaviour(field) as { fields?: object }).fields ?? []),
    );
  return (
    new Set(submitted.map(({ key }) => key)).size === submitted.length &&
    slots.every((slot) => new Set(columnsOf(slot)).size < 2)
  );
}

async function tryBoth({ study }: Contrast, forms: Forms): Promise<Evidence | undefined> {
  const [before, after] = study.versions as [Version, Version];
  const { and, every } = study.space.sets;
  const smooth = [
    every([forms, before.plain.approved, after.plain.approved]),
    and(forms, after.plain.approved),
  ];
  let values;
  for (const set of new Set([...smooth, forms])) values ??= study.solve(set);
  if (!values) return undefined;
  const second = await study.tryOut(after, values);
  const first = await study.run(before, second.values);
  const cells = study.space.locateAll(second.values);
  return {
    example: mergeExamples(first.example, second.example),
    runs: [first.run, second.run],
    cells,
  };
}

/** Adds regions until they cover the difference. False if some of it could be neither shown nor ruled out. */
async function report(
  contrast: Contrast,
  difference: Difference,
  rerouted: Rerouting[],
): Promise<boolean> {
  const { space } = contrast.study;
  let [left, missed] = [difference.unexplained, NONE];
  let [regions, misses] = [0, 0];
  while (left !== NONE && regions < MOST_REGIONS && misses < MOST_MISSES) {
    const evidence = await tryBoth(contrast, left);
    if (!evidence) break;
    const { rerouting, covered } = await describe(contrast, difference, evidence);
    if (isBorneOut(contrast, difference, evidence)) {
      rerouted.push(rerouting);
      regions++;
      [left, missed] = [space.sets.minus(left, covered), space.sets.minus(missed, covered)];
    } else {
      misses++;
      missed = space.sets.or(missed, space.cube(evidence.cells));
      left = space.sets.minus(left, missed);
    }
  }
  if (left !== NONE && regions === MOST_REGIONS) {
    rerouted.push({ ...reworded(rerouted.pop()!, 'more'), isPartial: true });
    return true;
  }
  return left === NONE && missed === NONE;
}

/** Makes the moves for as long as they fit the flow. */
async function replayOn(
  { draft }: Version,
  applicant: string,
  { form, moves = [] }: Example,
): Promise<Ran> {
  const { code, version } = draft.plan.flow;
  const replayed = await replay(draft.engine(), { code, version, applicant, form }, moves);
  return replayed.ok ? { ok: true, ...replayed.turns.at(-1)!.instance } : replayed;
}

async function reportEdited(
  contrast: Contrast,
  difference: EditedDifference,
  rerouted: Rerouting[],
) {
  const { study } = contrast;
  const [before, after] = study.versions as [Version, Version];
  const { arc, forms } = difference;
  const { found } = await pursue(await errandTo(study, after, arc, forms));
  if (!found) return false;
  const { values, example, arrival } = found;
  const earlier = { ...study.exampleOf(before, values), moves: example.moves };
  const evidence: Evidence = {
    example: mergeExamples(earlier, example),
    runs: [
      await replayOn(before, study.applicantOf(values), earlier),
      { ok: true, ...arrival.instance },
    ],
    cells: study.space.locateAll(valuesIn(after, arrival.instance, values)),
  };
  if (!isBorneOut(contrast, difference, evidence)) return false;
  const { rerouting, covered } = await describe(contrast, difference, evidence);
  const isPartial = study.space.sets.minus(forms, covered) !== NONE;
  rerouted.push({
    ...reworded(rerouting, 'edited', nodeTitle(arc.from.vertex)),
    ...(isPartial && { isPartial }),
  });
  return true;
}

/** The body of `compareFlows`. */
export async function compare(
  before: Flow,
  after: Flow,
  options: AnalysisOptions,
): Promise<Comparison> {
  const meter = new Meter(options);
  const roster = createRoster(options.directory);
  const changes = listChanges(before, after);
  const rerouted: Rerouting[] = [];
  const drafts: Draft[] = [];
  let complete = true;

  async function contrastVersions(): Promise<void> {
    const study = await openStudy(drafts, roster, meter);
    const { versions } = study;
    const contrast = { study, roster, steps: pairSteps(versions) };
    complete = isModelled(study.space.slots.all);
    const differences = await findDifferences(versions, contrast.steps);
    for (const [place, difference] of differences.entries()) {
      meter.progress = 0.3 + (0.7 * place) / differences.length;
      if (!(await report(contrast, difference, rerouted))) complete = false;
    }
    for (const difference of await findEditedDifferences(versions, contrast.steps, differences)) {
      if (!(await reportEdited(contrast, difference, rerouted))) complete = false;
    }
  }

  if (changes.some(({ isBehaviour }) => isBehaviour)) {
    for (const flow of [before, after]) {
      const opened = await openDraft(flow, options, roster, meter, 'subprocesses');
      if (!opened.ok) return { changes, rerouted, complete: false, blocked: opened.error };
      drafts.push(opened.draft);
    }
    if (!(await withinBudget(contrastVersions))) complete = false;
  }
  meter.finish();
  return { changes, rerouted, complete };
}
