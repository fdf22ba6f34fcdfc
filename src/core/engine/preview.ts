import { isSameJson } from '../format/serialize.ts';
import type { FormValues } from '../model/field.ts';
import { placeKey, type Place } from '../model/history.ts';
import { nodeTitle } from '../model/node-title.ts';
import { advance } from './advance.ts';
import { formOf } from './forms.ts';
import { createLibrary, type Library } from './library.ts';
import { say } from './messages.ts';
import { routeOf } from './route.ts';
import { assignDefined, type Run, type RunnerOptions } from './run.ts';
import { startRun } from './start.ts';
import type { Engine, EngineOptions, Preview, PreviewRequest } from './types.ts';
import { castVote } from './votes.ts';
import { answerWait } from './waits.ts';
import { drive, type Work } from './work.ts';

/** Approves each task, oldest first, and completes each wait. Gives the place at which it had to stop. */
function* agreeToEverything(run: Run): Work<Place | undefined> {
  const { instance } = run;
  const seen = new Map<string, { visit: number; form: FormValues }>();
  let next = 0;
  while (run.isPending) {
    while (next < instance.tasks.length && instance.tasks[next]!.status !== 'PENDING') next++;
    const [task, wait] = [instance.tasks[next], instance.waits[0]];
    const { nodeId, path, visit } = (task ?? wait)!;
    const key = placeKey({ nodeId, path });
    const form = formOf(run, run.scopeAt(path));
    const before = seen.get(key);
    if (before && before.visit !== visit && isSameJson(before.form, form)) {
      return { nodeId, path, visit };
    }
    seen.set(key, { visit, form });
    if (task) yield* castVote(run, task, { vote: 'APPROVED', by: 'person', actor: task.assignee });
    else answerWait(run, wait!, { outcome: 'completed' });
    yield* advance(run);
  }
  return undefined;
}

/** Plays a request that has just started to its end. */
export function* playThrough(run: Run): Work<{ ok: true } & Preview> {
  const stopped = yield* agreeToEverything(run);
  const instance = run.finish();
  const { status, reason, history } = instance;
  const last = history.at(-1)!;
  const explanation = stopped
    ? say('engine.stopped', { step: nodeTitle(run.visitOf(stopped).vertex) })
    : last.type === 'ended'
      ? last.explanation
      : undefined;
  const { edgeIds, steps: all } = routeOf(history);
  const steps = stopped ? all.filter(({ visit }) => visit < stopped.visit) : all;
  const outcome = { status, reason, explanation, stopped, edgeIds, steps, history, instance };
  return assignDefined({}, { ok: true as const, ...outcome });
}

export function* preview(request: PreviewRequest, library: Library, options: RunnerOptions) {
  const whole = { id: 'preview', ...request, now: request?.now ?? 0 };
  const started = yield* startRun(whole, library, options);
  return started.ok ? yield* playThrough(started.run) : started;
}

/** An engine's `preview` alone, so that a submit page does not download the commands. */
export function createPreviewer(options: EngineOptions): Pick<Engine, 'preview'> {
  const library = createLibrary(options);
  return { preview: async (request) => drive(preview(request, library, options)) };
}
