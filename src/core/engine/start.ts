import { readJson } from '../format/read-json.ts';
import type { Result } from '../messages/result.ts';
import { INSTANCE_FORMAT_VERSION, type Instance } from '../model/instance.ts';
import { advance } from './advance.ts';
import { profileOf } from './applicant.ts';
import { admitForm } from './forms.ts';
import type { Library } from './library.ts';
import { checkStart, malformed } from './requests.ts';
import { Run, type RunnerOptions } from './run.ts';
import { findActiveUser } from './tasks.ts';
import type { StartRequest } from './types.ts';
import { answer, type Work } from './work.ts';

/** Submits a request, and moves it as far as it goes by itself. */
export function* startRun(
  request: StartRequest,
  library: Library,
  options: RunnerOptions,
): Work<Result<{ run: Run }>> {
  const refused = checkStart(request);
  if (refused) return refused;
  const { id, code, version, now } = request;
  const loaded = yield* answer(library({ code, version }));
  if (!loaded.ok) return { ok: false, error: loaded.error };
  const found = yield* findActiveUser({ options }, request.applicant);
  if (!found.ok) return found;
  const { plan, fingerprint } = loaded;
  const applicant = found.user.id;
  const checked = admitForm(plan, applicant, request.form ?? {});
  if (!checked.ok) return checked;

  const { form } = checked;
  const profile = profileOf(found.user);
  const instance: Instance = {
    formatVersion: INSTANCE_FORMAT_VERSION,
    id,
    code,
    version,
    fingerprint,
    applicant,
    profile,
    status: 'PENDING',
    revision: 0,
    form,
    tasks: [],
    waits: [],
    joins: [],
    subprocesses: [],
    actionKeys: [],
    history: [{ type: 'started', at: now, actor: applicant, form, profile }],
  };
  if (request.meta !== undefined) {
    const copy = readJson({ meta: request.meta });
    if (!copy.ok) return malformed({ ...copy.error, path: ['meta'] });
    Object.assign(instance, copy.value);
  }
  const run = new Run(instance, plan, options, now);
  run.applicant = found.user;
  run.queue.push({ scope: run.root, vertex: plan.graph.start! });
  yield* advance(run);
  return { ok: true, run };
}
