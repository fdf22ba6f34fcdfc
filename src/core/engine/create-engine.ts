import { createRunner } from './runner.ts';
import type { Engine, EngineOptions } from './types.ts';

/**
 * Makes an engine. A refusal is a value and changes nothing; only a failing host callback throws.
 *
 * @example
 * const engine = createEngine({ flows: [expense], directory });
 * const started = await engine.start({ id, code: 'expense', version: 1, applicant, form, now });
 */
export function createEngine({ flows, directory, approverKinds }: EngineOptions): Engine {
  const runner = createRunner({ flows, directory, approverKinds });
  return {
    start: async (request) => runner.start(request),
    apply: async (instance, command) => runner.apply(instance, command),
    preview: async (request) => runner.preview(request),
    returnTargets: async (instance, taskId) => runner.returnTargets(instance, taskId),
    openCommands: async (instance, actor, options) => runner.openCommands(instance, actor, options),
  };
}
