import { readJson } from '../format/read-json.ts';
import { stableJson } from '../format/serialize.ts';
import type { Failure, Result } from '../messages/result.ts';
import type { Command, CommandType } from '../model/command.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import { INSTANCE_FORMAT_VERSION, type Instance } from '../model/instance.ts';
import { advance } from './advance.ts';
import { checkCommand } from './commands/check-command.ts';
import { targetsOf } from './commands/return.ts';
import { checkOpenTask, taskOf, type CommandRule } from './commands/rule.ts';
import { COMMANDS } from './commands/table.ts';
import { findStranger } from './damage.ts';
import { hash } from './hash.ts';
import { createLibrary } from './library.ts';
import { traceLineage } from './lineage.ts';
import { refuse } from './messages.ts';
import { listCommands } from './open-commands.ts';
import { parseInstance, readInstance, refuseDamage } from './parse-instance.ts';
import { preview } from './preview.ts';
import { malformed } from './requests.ts';
import { Run, type RunnerOptions } from './run.ts';
import { startRun } from './start.ts';
import { findActiveUser } from './tasks.ts';
import type { Engine, StartRequest, Transition } from './types.ts';
import { answer, drive, type Work } from './work.ts';

/** An engine that answers at once whenever its flows and its directory do. */
export type Runner = {
  [Name in keyof Engine]: (
    ...parameters: Parameters<Engine[Name]>
  ) => MaybePromise<Awaited<ReturnType<Engine[Name]>>>;
};

/** The hash by which a command is known again. A retry may well carry a later `now`. */
function hashCommand(command: Command): Result<{ hash: string }> {
  const json = readJson({ ...command, now: undefined });
  return json.ok ? { ok: true, hash: hash(stableJson(json.value)) } : malformed(json.error);
}

export function createRunner(options: RunnerOptions): Runner {
  const library = createLibrary(options);
  // Checking an instance costs more than most commands, and those made here need no check.
  const madeHere = new WeakSet<Instance>();

  function read(instance: Instance): Result<{ instance: Instance }> {
    const isSound = madeHere.has(instance) && instance.formatVersion === INSTANCE_FORMAT_VERSION;
    return isSound ? { ok: true, instance } : readInstance(instance);
  }

  function* resume(instance: Instance, now: number): Work<Result<{ run: Run }>> {
    const { code, version } = instance;
    const loaded = yield* answer(library(instance));
    if (loaded.fingerprint && loaded.fingerprint !== instance.fingerprint) {
      return refuse('flow-changed', { code, version: String(version) });
    }
    if (!loaded.ok) return { ok: false, error: loaded.error };
    const refused = !madeHere.has(instance) && refuseDamage(findStranger(instance, loaded.plan));
    return refused || { ok: true, run: new Run(instance, loaded.plan, options, now) };
  }

  /** An administrator or a host's service need not be in the directory. Anyone else must. */
  function* refuseActor(run: Run, actor: string, mayBeUnknown = false): Work<Failure | undefined> {
    const found = yield* findActiveUser(run, actor);
    if (!found.ok) return mayBeUnknown && found.error.code === 'unknown-user' ? undefined : found;
    if (actor === run.instance.applicant) run.applicant = found.user;
    return undefined;
  }

  function conclude(run: Run): Transition {
    const instance = run.finish();
    madeHere.add(instance);
    return { ok: true, instance, events: [...run.events.values()] };
  }

  function* apply(given: Instance, command: Command): Work<Transition> {
    const stored = checkCommand(command) ?? read(given);
    if (!stored.ok) return stored;
    const { instance } = stored;
    const { type, now, actionKey: key } = command;
    const unchanged = (): Transition => ({ ok: true, instance, events: [] });
    let { actionKeys } = instance;
    if (key) {
      const hashed = hashCommand(command);
      if (!hashed.ok) return hashed;
      const used = actionKeys.find((other) => other.key === key);
      if (used) return used.hash === hashed.hash ? unchanged() : refuse('action-key-reused');
      actionKeys = [...actionKeys, { key, hash: hashed.hash }];
    }

    // Cancelling is the way out when the flow has changed or gone, so it does not ask for it.
    const resumed =
      type === 'cancel'
        ? { ok: true as const, run: new Run(instance, undefined, options, now) }
        : yield* resume(instance, now);
    if (!resumed.ok) return resumed;
    const { run } = resumed;
    const rule = COMMANDS[type] as CommandRule<CommandType>;
    const { actor } = command as { actor?: string };
    const mayBeUnknown = rule.isAdministrative || !(rule.needs as string[]).includes('actor');
    const refused =
      rule.check(run, command as object) ??
      (actor === undefined ? undefined : yield* refuseActor(run, actor, mayBeUnknown));
    if (refused) return refused;
    const work = rule.execute(run, command);
    const failed = work && !('ok' in work) ? yield* work : work;
    if (failed) return failed;
    yield* advance(run);
    if (run.instance.history.length === instance.history.length) return unchanged();
    run.instance.actionKeys = actionKeys;
    return conclude(run);
  }

  /** A host may have changed in place what was made here; a fault that follows from that is named. */
  function* applyGuarded(instance: Instance, command: Command): Work<Transition> {
    try {
      return yield* apply(instance, command);
    } catch (error) {
      const parsed = madeHere.has(instance) && parseInstance(instance);
      if (parsed && !parsed.ok) return parsed;
      throw error;
    }
  }

  function* start(request: StartRequest) {
    const started = yield* startRun(request, library, options);
    return started.ok ? conclude(started.run) : started;
  }

  function* returnTargets(instance: Instance, taskId: string) {
    const stored = read(instance);
    const resumed = stored.ok ? yield* resume(stored.instance, 0) : stored;
    if (!resumed.ok) return resumed;
    const { run } = resumed;
    const attempt = { taskId: String(taskId) };
    const refused = checkOpenTask(run, attempt);
    if (refused) return refused;
    const targets = yield* targetsOf(run, taskOf(run, attempt), traceLineage(run.instance.history));
    return { ok: true as const, targets: targets.map(({ nodeId, path }) => ({ nodeId, path })) };
  }

  function* openCommands(instance: Instance, actor: string, isAdministrator = false) {
    const stored = read(instance);
    if (!stored.ok) return stored;
    const resumed = yield* resume(stored.instance, 0);
    const run = resumed.ok ? resumed.run : new Run(stored.instance, undefined, options, 0);
    const refused = yield* refuseActor(run, actor);
    const mayAdminister = isAdministrator && (!refused || refused.error.code === 'unknown-user');
    if (!resumed.ok && !mayAdminister) return resumed;
    const commands = yield* listCommands(run, actor, (type) =>
      COMMANDS[type].isAdministrative
        ? mayAdminister && (resumed.ok || type === 'cancel')
        : !refused && resumed.ok,
    );
    return { ok: true as const, commands };
  }

  return {
    start: (request) => drive(start(request)),
    apply: (instance, command) => drive(applyGuarded(instance, command)),
    preview: (request) => drive(preview(request, library, options)),
    returnTargets: (instance, taskId) => drive(returnTargets(instance, taskId)),
    openCommands: (instance, actor, { administrator } = {}) =>
      drive(openCommands(instance, actor, administrator)),
  };
}
