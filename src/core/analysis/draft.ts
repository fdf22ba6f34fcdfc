import { createEngine } from '../engine/create-engine.ts';
import { createLibrary } from '../engine/library.ts';
import type { Plan } from '../engine/plan.ts';
import { playThrough } from '../engine/preview.ts';
import { startRun } from '../engine/start.ts';
import type { Engine, EngineOptions, Preview, RefusalDetails } from '../engine/types.ts';
import { drive } from '../engine/work.ts';
import { failure, type Result } from '../messages/result.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import type { FormValues } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import type { FlowNode, NodeOf, NodeType } from '../model/node.ts';
import type { Issue } from '../validation/issue.ts';
import type { Meter } from './meter.ts';
import { STAND_IN_APPROVER, type Roster } from './people.ts';
import type { AnalysisOptions } from './types.ts';

/** A flow made ready to run. */
export interface Draft {
  /** As it was given. */
  flow: Flow;
  plan: Plan;
  /** The SUBPROCESS steps whose flow is not known. Each runs as a wait that may change any field. */
  blindSpots: Set<string>;
  preview(applicant: string, form: FormValues): MaybePromise<Result<Preview, RefusalDetails>>;
  /** For runs with moves. It loads the flow once more, so it is made on first use. */
  engine(): Engine;
}

/** What may be stood in for: nothing, steps that are not set up, or unknown subprocesses too. */
export type Leniency = 'none' | 'steps' | 'subprocesses';

/** Errors in a step's own settings, which have no bearing on where a request goes. */
const UNFINISHED =
  /^(no-(approver|recipient)|approver-|leader-|vote-|timer-|action-|error-field|wait-|field-access)/;
const UNKNOWN_CALL = /^subprocess-(missing|reference)/;

const people = [{ type: 'USER', id: STAND_IN_APPROVER }];

function accessOf({ fields = {} }: NodeOf<'TASK' | 'ACTION' | 'WAIT'>, { form = [] }: Flow) {
  return Object.fromEntries(form.map(({ key }) => [key, fields[key] ?? 'READ']));
}

const STAND_INS: { [Type in NodeType]?: (node: NodeOf<Type>, flow: Flow) => object } = {
  TASK: (node, flow) => ({ approvers: people, fields: accessOf(node, flow) }),
  CC: () => ({ recipients: people }),
  WAIT: (node, flow) => ({ event: 'stand-in', fields: accessOf(node, flow) }),
  ACTION: (node, flow) => ({
    action: 'stand-in',
    fields: accessOf(node, flow),
    errorField: flow.form?.find(
      ({ key, type }) => key === node.errorField && type.startsWith('text'),
    )?.key,
  }),
  SUBPROCESS: (_node, { form = [] }) => ({
    type: 'WAIT',
    event: 'stand-in',
    fields: Object.fromEntries(form.map(({ key }) => [key, 'EDIT'])),
  }),
};

function withStandIns(flow: Flow, issues: readonly Issue[]): Flow {
  const faulty = new Set(issues.map(({ nodeId }) => nodeId));
  const nodes = flow.nodes.map((node) => {
    const { id, type, name } = node;
    const standIn = faulty.has(id) && STAND_INS[type]?.(node as never, flow);
    return standIn ? ({ id, type, name, ...standIn } as FlowNode) : node;
  });
  return { ...flow, nodes };
}

/** Loads a flow as the engine does, or refuses with the first error that cannot be stood in for. */
export async function openDraft(
  flow: Flow,
  { flows = [], approverKinds = {} }: AnalysisOptions,
  roster: Roster,
  meter: Meter,
  leniency: Leniency,
): Promise<Result<{ draft: Draft }>> {
  // A host's kinds would find nobody among made-up people.
  const kinds = roster.host
    ? approverKinds
    : Object.fromEntries(
        Object.keys(approverKinds).map((kind) => [kind, () => [STAND_IN_APPROVER]]),
      );
  const name = { code: flow.code.trim() ? flow.code : 'draft', version: flow.version };
  async function load(runnable: Flow) {
    const all = [{ ...runnable, ...name }, ...flows];
    const options: EngineOptions = { flows: all, directory: roster, approverKinds: kinds };
    const library = createLibrary(options);
    const loaded = await library(name);
    meter.pass(30 * runnable.nodes.length);
    await meter.pace();
    return { options, library, loaded };
  }

  let { options, library, loaded } = await load(flow);
  const issues = loaded.ok ? [] : (((loaded.error as RefusalDetails).issues ?? []) as Issue[]);
  if (issues.length > 0 && leniency !== 'none') {
    const blocking = issues.find(
      ({ rule }) =>
        !UNFINISHED.test(rule) && !(leniency === 'subprocesses' && UNKNOWN_CALL.test(rule)),
    );
    if (blocking) return failure('invalid-flow', blocking);
    ({ options, library, loaded } = await load(withStandIns(flow, issues)));
  }
  if (!loaded.ok) return { ok: false, error: loaded.error };

  function* preview(applicant: string, form: FormValues) {
    // A leading spread would give each request a shape of its own in V8, which is slow to collect.
    const request = {
      code: name.code,
      version: name.version,
      id: 'preview',
      now: 0,
      applicant,
      form,
    };
    const started = yield* startRun(request, library, options);
    return started.ok ? yield* playThrough(started.run) : started;
  }
  let engine: Engine | undefined;
  const draft: Draft = {
    flow,
    plan: loaded.plan,
    blindSpots: new Set(
      issues.flatMap(({ rule, nodeId }) => (UNKNOWN_CALL.test(rule) ? nodeId! : [])),
    ),
    preview: (applicant, form) => drive(preview(applicant, form)),
    engine: () => (engine ??= createEngine(options)),
  };
  return { ok: true, draft };
}
