import { behaviourOf } from '../format/behaviour.ts';
import { parseFlow } from '../format/parse.ts';
import { LIMITS } from '../messages/limits.ts';
import type { Failure, Result } from '../messages/result.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import { flowReference, readFlowReference, type Flow } from '../model/flow.ts';
import { calledBy } from '../validation/rules/subprocesses.ts';
import { validateGraph } from '../validation/validate-graph.ts';
import { hash } from './hash.ts';
import { refuse } from './messages.ts';
import { buildPlan, type Plan } from './plan.ts';
import type { EngineOptions } from './types.ts';
import { answer, askAll, drive, type Work } from './work.ts';

type FlowName = Pick<Flow, 'code' | 'version'>;

/** An invalid flow has a fingerprint too, which tells a changed flow from a misconfigured engine. */
export type Loaded =
  { ok: true; plan: Plan; fingerprint: string } | (Failure & { fingerprint?: string });

export type Library = (name: FlowName) => MaybePromise<Loaded>;

/** Keeps successes, and answers that are on their way. What failed is asked for again. */
function remembering<Value extends { ok: boolean }>(load: (name: FlowName) => Work<Value>) {
  const known = new Map<string, MaybePromise<Value>>();
  return (name: FlowName): MaybePromise<Value> => {
    const reference = flowReference(name);
    const keep = (value?: Value) =>
      value?.ok ? known.set(reference, value) : known.delete(reference);
    let loading = known.get(reference);
    if (loading) return loading;
    loading = drive(load(name));
    if (loading instanceof Promise) {
      known.set(reference, loading);
      loading.then(keep, () => keep());
    } else keep(loading);
    return loading;
  };
}

/** Gives the function that loads, snapshots and validates a flow, once, with all that it calls. */
export function createLibrary({ flows, approverKinds = {} }: EngineOptions): Library {
  const snapshots = new Map<string, Flow>();

  function* snapshot({ code, version }: FlowName): Work<Result<{ flow: Flow }>> {
    const isWanted = (flow: Flow) => flow.code === code && flow.version === version;
    const found =
      snapshots.get(flowReference({ code, version })) ??
      (yield* answer(typeof flows === 'function' ? flows(code, version) : flows.find(isWanted)));
    const parsed = found && parseFlow(found);
    if (parsed && !parsed.ok) return refuse('invalid-flow', { flow: code, cause: parsed.error });
    return parsed && isWanted(parsed.flow)
      ? parsed
      : refuse('flow-not-found', { code, version: String(version) });
  }

  function* load(name: FlowName): Work<Loaded> {
    const root = yield* snapshot(name);
    if (!root.ok) return root;
    const family = new Map([[flowReference(name), root.flow]]);
    let level = [root.flow];
    // One level past the limit is loaded, for validation to refuse it by name.
    for (let depth = 0; depth <= LIMITS.subprocessDepth && level.length > 0; depth++) {
      const called = new Set(level.flatMap(({ nodes }) => nodes.flatMap((n) => calledBy(n) ?? [])));
      const wanted = [...called].filter((reference) => !family.has(reference));
      level = [];
      for (const result of yield* askAll(wanted, (each) =>
        drive(snapshot(readFlowReference(each)!)),
      )) {
        if (result.ok) level.push(result.flow);
        // Validation reports a missing flow, and names the step that calls it.
        else if (result.error.code !== 'flow-not-found') return result;
      }
      for (const flow of level) family.set(flowReference(flow), flow);
    }

    const references = [...family.keys()].sort();
    const fingerprint = hash(references.map((each) => behaviourOf(family.get(each)!)).join());
    const issues = validateGraph(root.flow, {
      flows: [...family.values()],
      approverKinds: Object.keys(approverKinds),
    }).filter(({ severity }) => severity === 'error');
    if (issues[0]) {
      const params = { flow: root.flow.name?.trim() || name.code, cause: issues[0] };
      return { ...refuse('invalid-flow', params, { issues }), fingerprint };
    }

    const plans = new Map<string, Plan>();
    function planOf(reference: string): Plan {
      if (!plans.has(reference)) plans.set(reference, buildPlan(family.get(reference)!, planOf));
      return plans.get(reference)!;
    }
    for (const [reference, flow] of family) snapshots.set(reference, flow);
    return { ok: true, plan: planOf(flowReference(name)), fingerprint };
  }

  return remembering(load);
}
