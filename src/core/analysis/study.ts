import { profileOf } from '../engine/applicant.ts';
import type { Preview, RefusalDetails } from '../engine/types.ts';
import type { Result } from '../messages/result.ts';
import type { User } from '../model/directory.ts';
import type { FormValues } from '../model/field.ts';
import type { Profile } from '../model/history.ts';
import type { Draft } from './draft.ts';
import type { Meter } from './meter.ts';
import { buildModel, type Model } from './model.ts';
import { buildNet, type Net } from './net.ts';
import { findApplicants, type Roster } from './people.ts';
import { namedValues, type Slot, type Values } from './slots.ts';
import { createSolver, type Solver } from './solver.ts';
import { Space } from './space.ts';
import { spread, type Reach } from './spread.ts';
import type { Example } from './types.ts';

/** How many people are tried when a run finds no approver for the first. */
const MOST_APPLICANTS = 8;

/** One flow, solved. */
export interface Version extends Model {
  draft: Draft;
  /** Where forms go as they are submitted. */
  plain: Reach;
  /** Where they might go when steps edit them: never less than the truth. */
  edited: Reach;
}

/** Values, and the real engine's answer to them. */
export interface Trial {
  values: Values;
  example: Example;
  run: Result<Preview, RefusalDetails>;
}

/** Flows solved over one space of forms, so that their sets can be compared. */
export interface Study extends Solver {
  space: Space;
  versions: Version[];
  applicantOf(this: void, values: Values): string;
  /** The form with somebody else wherever it happens to name the applicant as an approver. */
  withoutSelf(this: void, form: FormValues, applicant: string): FormValues;
  exampleOf(this: void, version: Version, values: Values): Example;
  /** The same values with other applicants whom no condition tells apart, the likeliest first. */
  variantsOf(this: void, values: Values): Generator<Values>;
  /** Whether any run so far has ended for want of an approver. */
  hasLackedApprover(this: void): boolean;
  /** Runs the values with everyone approving. */
  run(this: void, version: Version, values: Values): Promise<Trial>;
  /** As `run`, and tries other applicants if a step finds no approver. */
  tryOut(this: void, version: Version, values: Values): Promise<Trial>;
}

export const lacksApprover = ({ run }: Trial) => run.ok && run.reason === 'no-approver';

/** `wanted` picks slots that need variables although no condition reads them. */
export async function openStudy(
  drafts: readonly Draft[],
  roster: Roster,
  meter: Meter,
  wanted: (slot: Slot) => boolean = () => false,
): Promise<Study> {
  const nets: Net[] = drafts.map(({ plan }) => buildNet(plan, meter));
  const real = await findApplicants(roster, nets);
  const isListed = real.length > 0 && roster.host?.listUsers !== undefined;
  const applicants: User[] = isListed ? real : [...real, (await roster.getUser(roster.standIn))!];
  const colleague = roster.host ? 'position-1:colleague' : 'colleague';

  const space = new Space(nets, meter);
  for (const { outgoing } of nets.flatMap(({ stations }) => stations)) {
    for (const arc of outgoing) space.read(arc);
    await meter.pace();
  }
  // The first of the applicants is the likeliest to apply, so forms name another person.
  const isUnnamed = ({ id }: User) => space.slots.all.every(({ constants }) => !constants.has(id));
  const [spare = colleague, person = colleague] = real
    .slice(0, 50)
    .filter(isUnnamed)
    .map(({ id }) => id);
  await space.cut(person, space.slots.all.filter(wanted));
  const solver = createSolver(space, applicants, person);
  const versions: Version[] = [];
  for (const [index, net] of nets.entries()) {
    const model = await buildModel(net, space);
    const plain = await spread(model);
    const edited = model.hasEdits ? await spread(model, { withEdits: true }) : plain;
    versions.push({ ...model, draft: drafts[index]!, plain, edited });
  }

  const applicantOf = (values: Values) => (values.get(space.slots.applicant) as Profile).id;
  let lucky: User | undefined;
  let isShortStaffed = false;

  const approverKeys = new Set(
    nets.flatMap(({ stations }) =>
      stations.flatMap(({ role, scope }) => (role === 'start' ? [...scope.plan.approverKeys] : [])),
    ),
  );
  function withoutSelf(form: FormValues, applicant: string): FormValues {
    const keys =
      applicant === person ? [...approverKeys].filter((key) => form[key] === person) : [];
    return keys.reduce((all, key) => ({ ...all, [key]: spare }), form);
  }

  function exampleOf({ net }: Version, values: Values): Example {
    const applicant = applicantOf(values);
    const slots = [...space.slots.bindingsOf(net.root).values()].flatMap(({ slot, fields }) =>
      fields[0] ? slot : [],
    );
    const form = withoutSelf(namedValues(slots, values), applicant);
    const matters = !roster.host && solver.applicantLevels.length > 0;
    return applicant !== roster.standIn || matters ? { form, applicant } : { form };
  }

  function* variantsOf(values: Values): Generator<Values> {
    const cellsOf = (each: Values) =>
      solver.applicantLevels.map((level) => space.locate(level, each)).join();
    const cells = cellsOf(values);
    const variant = (user: User) => new Map(values).set(space.slots.applicant, profileOf(user));
    const first = lucky && variant(lucky);
    if (first && applicantOf(first) !== applicantOf(values) && cellsOf(first) === cells)
      yield first;
    yield values;
    // Neighbours in the list tend to lack the same leader, so the steps grow.
    for (
      let [index, found] = [0, 1];
      index < applicants.length && found < MOST_APPLICANTS;
      index++
    ) {
      const other = variant(applicants[index]!);
      if (applicantOf(other) === applicantOf(values) || cellsOf(other) !== cells) continue;
      yield other;
      index += Math.floor((applicants.length - index - 1) / (MOST_APPLICANTS - found++ + 1) / 2);
    }
  }

  async function run(version: Version, values: Values): Promise<Trial> {
    const example = exampleOf(version, values);
    const result = await version.draft.preview(applicantOf(values), example.form);
    const entries = result.ok ? result.history.length : 0;
    meter.spend(30 + values.size + entries);
    // Each gateway copies the form.
    meter.pass(entries * (0.5 + values.size / 40));
    await meter.pace();
    return { values, example, run: result };
  }

  async function tryOut(version: Version, values: Values): Promise<Trial> {
    const length = ({ run: result }: Trial) => (result.ok ? result.history.length : 0);
    let best: Trial | undefined;
    for (const variant of variantsOf(values)) {
      const trial = await run(version, variant);
      if (!best || length(trial) > length(best)) best = trial;
      isShortStaffed ||= lacksApprover(trial);
      if (lacksApprover(trial)) continue;
      if (best !== trial && !trial.run.ok) continue;
      if (variant !== values) lucky = applicants.find(({ id }) => id === applicantOf(variant));
      return trial;
    }
    return best!;
  }

  return {
    ...solver,
    hasLackedApprover: () => isShortStaffed,
    space,
    versions,
    applicantOf,
    withoutSelf,
    exampleOf,
    variantsOf,
    run,
    tryOut,
  };
}
