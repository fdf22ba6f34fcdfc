import { checkedDirectory } from '../model/check-directory.ts';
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
  if (typeof flows !== 'function' && !Array.isArray(flows)) {
    throw new TypeError(
      'createEngine needs “flows”: a list of flows, or a function that loads one.',
    );
  }
  if (typeof directory?.getUser !== 'function') {
    throw new TypeError(
      'createEngine needs a “directory” with getUser, such as createDirectory gives.',
    );
  }
  const runner = createRunner({ flows, directory: checkedDirectory(directory), approverKinds });
  return {
    start: async (request) => runner.start(request),
    apply: async (instance, command) => runner.apply(instance, command),
    preview: async (request) => runner.preview(request),
    returnTargets: async (instance, taskId) => runner.returnTargets(instance, taskId),
    openCommands: async (instance, actor, options) => runner.openCommands(instance, actor, options),
  };
}
