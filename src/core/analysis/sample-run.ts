import type { Preview } from '../engine/types.ts';
import { answer, askAll, drive, type Work } from '../engine/work.ts';
import { LIMITS } from '../messages/limits.ts';
import { failure, type Result } from '../messages/result.ts';
import type { Flow } from '../model/flow.ts';
import type { EntryOf } from '../model/history.ts';
import { openDraft } from './draft.ts';
import { say } from './messages.ts';
import { Meter, SLICE, withinBudget } from './meter.ts';
import { buildNet, type Net } from './net.ts';
import { createRoster } from './people.ts';
import { routeFrom } from './routes.ts';
import { isStep, routeStepOf } from './steps.ts';
import type { SampleOutcome, SampleRow, SampleRun, SampleRunOptions } from './types.ts';

/** This many rows run side by side at most, so that a slow directory is asked about them together. */
const LARGEST_BATCH = 100;
/** What a row costs before it has taken any step. */
const ROW_WORK = 40;

function outcomeOf(net: Net, run: Result<Preview>): SampleOutcome {
  const { edgeIds: _edgeIds, ...route } = routeFrom(net, run);
  if (!run.ok) return { ...route, steps: [], isFailure: true };
  const asked = new Map(run.steps.map(({ visit, assignees }) => [visit, assignees]));
  const steps = run.history.slice(0, run.stopped?.visit).flatMap((entry) => {
    const station = entry.type === 'entered' && net.stationAt(entry);
    if (!station || !isStep(station)) return [];
    return { ...routeStepOf(station), assignees: asked.get(entry.visit) ?? [] };
  });
  const { nodeId, path = [] } = run.history.at(-1) as EntryOf<'ended'>;
  const isByDesign =
    nodeId !== undefined && net.stationAt({ nodeId, path }).vertex.node.type === 'REJECT';
  return {
    ...route,
    steps,
    isFailure: run.status !== 'APPROVED' && !(run.status === 'REJECTED' && isByDesign),
  };
}

/** What is kept of the runs that share a `keyOf`. */
interface Way {
  outcome: SampleOutcome;
  edgeIds: string[];
  /** The node of the main flow at which they end or stop. */
  nodeId?: string;
  /** The cost of one, for the meter. */
  work: number;
}

const lastPlaceOf = (run: Preview) => run.stopped ?? (run.history.at(-1) as EntryOf<'ended'>);

function wayOf(net: Net, run: Result<Preview>): Way {
  const outcome = outcomeOf(net, run);
  if (!run.ok) return { outcome, edgeIds: [], work: ROW_WORK };
  const place = lastPlaceOf(run);
  return {
    outcome,
    edgeIds: [...new Set(run.edgeIds)],
    nodeId: place.path?.[0] ?? place.nodeId,
    work: ROW_WORK + 2 * run.history.length,
  };
}

/** Equal for runs that went the same way, through the same people. */
function keyOf(run: Result<Preview>): string {
  if (!run.ok) return run.error.message;
  const { nodeId, path } = lastPlaceOf(run);
  const parts: unknown[] = [run.explanation?.message, nodeId, path];
  for (const entry of run.history) {
    if (entry.type === 'branched') parts.push(entry.taken);
    else if (entry.type === 'task-opened') parts.push(entry.visit, entry.assignee);
  }
  return JSON.stringify(parts);
}

/** The body of `runSampleForms`. */
export async function runRows(
  flow: Flow,
  rows: readonly SampleRow[],
  options: SampleRunOptions,
): Promise<Result<SampleRun>> {
  const limit = LIMITS.sampleRows;
  if (rows.length > limit) return failure('too-large', say('analysis.too-many-rows', { limit }));
  const meter = new Meter(options);
  const roster = createRoster(options.directory);
  const opened = await openDraft(flow, options, roster, meter, 'steps');
  if (!opened.ok) return opened;
  const { draft } = opened;
  let net: Net;
  if (!(await withinBudget(async () => (net = buildNet(draft.plan, meter))))) {
    return failure('too-large', say('analysis.over-budget'));
  }
  const known = new Map<string, Way>();
  const counts = new Map<Way, number>();
  const result: SampleRun = {
    outcomes: [],
    edgeCounts: {},
    load: [],
    failures: [],
    approved: 0,
    rejected: 0,
  };

  // Each run is dropped as soon as it ends: a batch of whole runs would outlive the young heap.
  function* follow({ form, applicant }: SampleRow): Work<Way> {
    const run = yield* answer(
      draft.preview(applicant || options.applicant || roster.standIn, form),
    );
    const key = keyOf(run);
    if (!known.has(key)) known.set(key, wayOf(net, run));
    return known.get(key)!;
  }

  function record(way: Way): void {
    const { outcome, nodeId } = way;
    const { status, reason = 'stopped', explanation, isFailure } = outcome;
    counts.set(way, (counts.get(way) ?? 0) + 1);
    const index = result.outcomes.push(outcome) - 1;
    if (!isFailure) result[status === 'APPROVED' ? 'approved' : 'rejected']++;
    else result.failures.push({ ...explanation!, code: reason, index, ...(nodeId && { nodeId }) });
  }

  for (let [done, size] = [0, 1]; done < rows.length;) {
    const batch = rows.slice(done, done + size);
    const ways = await drive(askAll(batch, (row) => drive(follow(row))));
    ways.forEach(record);
    const work = ways.reduce((sum, way) => sum + way.work, 0);
    meter.pass(work);
    done += batch.length;
    size = Math.min(LARGEST_BATCH, 2 * size, Math.ceil((SLICE / 2 / work) * batch.length));
    meter.progress = done / rows.length;
    await meter.pace();
  }

  const load = new Map<string, number>();
  for (const [{ outcome, edgeIds }, count] of counts) {
    for (const id of edgeIds) result.edgeCounts[id] = (result.edgeCounts[id] ?? 0) + count;
    for (const id of outcome.steps.flatMap(({ assignees }) => assignees))
      load.set(id, (load.get(id) ?? 0) + count);
    meter.pass(edgeIds.length);
    await meter.pace();
  }
  result.load = Array.from(load, ([userId, tasks]) => ({ userId, tasks })).sort(
    (a, b) => b.tasks - a.tasks,
  );
  meter.finish();
  return { ok: true, ...result };
}
