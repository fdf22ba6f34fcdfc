import { profileOf } from '../engine/applicant.ts';
import { failure, type Result } from '../messages/result.ts';
import { isActive, type User } from '../model/directory.ts';
import type { Flow } from '../model/flow.ts';
import type { EntryOf } from '../model/history.ts';
import type { Instance } from '../model/instance.ts';
import { NONE, type Cells, type Forms } from './diagrams.ts';
import { openDraft } from './draft.ts';
import { say } from './messages.ts';
import { Meter, withinBudget } from './meter.ts';
import type { Station } from './net.ts';
import { createRoster } from './people.ts';
import { errandTo, pursue } from './pursue.ts';
import type { Slot, Values } from './slots.ts';
import { spread } from './spread.ts';
import { findPosts, type Outcome, type Post } from './staffing.ts';
import type { Errand } from './steer.ts';
import { routeStepOf } from './steps.ts';
import { openStudy, type Study } from './study.ts';
import type { AnalysisOptions, DryRunFinding, DryRunReport, Example } from './types.ts';

/** People whose steps are resolved side by side, so that a slow host is asked about them together. */
const BATCH = 20;
/** The solving that each person adds to the budget. */
const STEPS_PER_PERSON = 5000;

/** A fault that some applicants may meet: no approver at a station, or with none, no signature. */
interface Risk {
  station?: Station;
  forms: Forms;
  /** It lies on a route that only edits lead to. */
  needsMoves?: boolean;
  /** Found for the first of them, and good for all. */
  values?: Values;
}

/** What can go wrong for the applicants who are in `cells` and get these outcomes. */
async function risksOf(
  study: Study,
  posts: Post[],
  outcomes: Outcome[],
  cells: Cells,
): Promise<Risk[]> {
  const version = study.versions[0]!;
  const { net, plain, edited, space } = version;
  const { and, or, minus } = space.sets;
  const when = (outcome: Outcome) => {
    const sets = net.stations.map(() => NONE);
    for (const { stations, forms } of posts.filter((_post, index) => outcomes[index] === outcome)) {
      for (const { index } of stations) sets[index] = or(sets[index]!, forms);
    }
    return sets;
  };
  const [nobody, skipped] = [when('nobody'), when('skipped')];
  const theirs = space.cube(cells);
  const risks: Risk[] = [];
  let [going, unsigned] = [theirs, and(theirs, plain.approved)];
  for (const station of net.stations) {
    const { index, vertex } = station;
    if (vertex.node.type !== 'TASK') continue;
    const arriving = plain.stations[index]!;
    const failing = and(arriving, nobody[index]!);
    if (and(failing, going) !== NONE) risks.push({ station, forms: and(failing, going) });
    else if (and(failing, theirs) === NONE) {
      const forms = and(and(edited.stations[index]!, nobody[index]!), going);
      if (forms !== NONE) risks.push({ station, forms, needsMoves: true });
    }
    going = minus(going, failing);
    unsigned = minus(unsigned, minus(arriving, skipped[index]!));
    await space.meter.pace();
  }
  if (unsigned !== NONE) return [...risks, { forms: unsigned }];
  if (!version.hasEdits) return risks;
  const isClosed = ({ index, vertex }: Station) =>
    vertex.node.type === 'TASK' && skipped[index] === NONE;
  const forms = and((await spread(version, { withEdits: true, isClosed })).approved, theirs);
  return forms === NONE ? risks : [...risks, { forms, needsMoves: true }];
}

async function tryEveryone(study: Study, posts: Post[], users: User[], report: DryRunReport) {
  const version = study.versions[0]!;
  const { space, net } = version;
  const { meter, slots, variables } = space;
  const classes = new Map<string, Risk[]>();
  const errands = new Map<Risk, Errand>();
  const findings = new Map<Station | undefined, DryRunFinding['applicants']>();
  const own = study.applicantLevels.filter((level) => variables[level]!.slots.length === 1);
  const isFree = (slot: Slot) => slot !== slots.applicant;

  /** Notes the fault that a run met, and says whether it met one. */
  function note(
    { id, name }: User,
    example: Example,
    { status, reason, history }: Pick<Instance, 'status' | 'reason' | 'history'>,
  ) {
    const isUnsigned = status === 'APPROVED' && !history.some(({ type }) => type === 'voted');
    if (reason !== 'no-approver' && !isUnsigned) return false;
    const { nodeId = '', path = [] } = history.at(-1) as EntryOf<'ended'>;
    const station = isUnsigned ? undefined : net.stationAt({ nodeId, path });
    if (!findings.has(station)) {
      const step = station && routeStepOf(station);
      const kind = step ? 'no-approver' : 'no-signature';
      findings.set(station, []);
      report.findings.push({
        ...say(`analysis.${kind}`),
        kind,
        ...(step && { step }),
        applicants: findings.get(station)!,
      });
    }
    const applicants = findings.get(station)!;
    if (applicants.at(-1)?.applicant !== id) applicants.push({ ...example, applicant: id, name });
    return true;
  }

  async function confirm(user: User, from: Values, risk: Risk): Promise<boolean> {
    if (risk.needsMoves) {
      for (const arc of (risk.station ?? net.end).incoming) {
        const errand = errands.get(risk) ?? (await errandTo(study, version, arc, risk.forms));
        const { found } = await pursue(errand, from);
        if (!found || !note(user, found.example, found.arrival.instance)) continue;
        errands.set(risk, errand);
        return true;
      }
      return false;
    }
    const isPersonal = own.length < study.applicantLevels.length;
    if (isPersonal || !risk.values) risk.values = study.solve(risk.forms, from, isFree);
    if (!risk.values) return false;
    const { example, run } = await study.run(
      version,
      new Map(risk.values).set(slots.applicant, from.get(slots.applicant)),
    );
    return run.ok && note(user, example, run);
  }

  for (let done = 0; done < users.length; done += BATCH) {
    const batch = users.slice(done, done + BATCH);
    const asked = batch.map((user) => posts.map((post) => post.outcomeFor(user)));
    const isWaiting = asked.some((list) => list.some((outcome) => outcome instanceof Promise));
    const answers = isWaiting
      ? await Promise.all(asked.map((list) => Promise.all(list.map(async (each) => each))))
      : (asked as Outcome[][]);
    for (const [index, user] of batch.entries()) {
      meter.grant(STEPS_PER_PERSON);
      const from = new Map(study.usual).set(slots.applicant, profileOf(user));
      const cells: Cells = [];
      for (const level of own) cells[level] = space.locate(level, from);
      const key = `${own.map((level) => cells[level]).join()} ${answers[index]!.map(([letter]) => letter).join('')}`;
      if (!classes.has(key)) classes.set(key, await risksOf(study, posts, answers[index]!, cells));
      for (const risk of classes.get(key)!)
        if (!(await confirm(user, from, risk))) report.complete = false;
      report.applicantCount++;
    }
    meter.pass(batch.length * (20 + 4 * posts.length));
    meter.progress = done / users.length;
    await meter.pace();
  }
}

/** The body of `dryRun`. */
export async function runEveryone(
  flow: Flow,
  options: AnalysisOptions,
): Promise<Result<DryRunReport>> {
  const meter = new Meter(options);
  if (!options.directory?.listUsers) return failure('no-listing', say('analysis.no-listing'));
  const roster = createRoster(options.directory);
  const opened = await openDraft(flow, options, roster, meter, 'none');
  if (!opened.ok) return opened;
  const users = new Map<string, User>();
  for await (const page of roster.pages()) {
    for (const user of page) if (isActive(user)) users.set(user.id, user);
    meter.pass(page.length * 2);
    options.signal?.throwIfAborted();
    await meter.pace();
  }

  const report: DryRunReport = { applicantCount: 0, findings: [], complete: true };
  const isDone = await withinBudget(async () => {
    const study = await openStudy(
      [opened.draft],
      roster,
      meter,
      ({ fields }) => fields[0]?.type === 'user',
    );
    const { posts, complete } = await findPosts(study, roster, options);
    report.complete = complete;
    await tryEveryone(study, posts, [...users.values()], report);
  });
  report.complete &&= isDone;
  for (const finding of report.findings) {
    const { kind, step, applicants } = finding;
    Object.assign(
      finding,
      say(`analysis.${kind}`, { count: applicants.length, ...(step && { step: step.title }) }),
    );
  }
  meter.finish();
  return { ok: true, ...report };
}
