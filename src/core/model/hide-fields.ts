import { flowPaths, type FlowPaths } from './flow-paths.ts';
import type { FormValues } from './field.ts';
import { flowReference, type Flow } from './flow.ts';
import type { HistoryEntry } from './history.ts';
import type { Instance } from './instance.ts';
import type { FieldAccess } from './node.ts';

export interface HideOptions {
  /** The flows that the request's subprocess steps run. */
  flows?: readonly Flow[];
  /** Hides the fields marked `HIDE` here. Without it, every field that any step hides. */
  access?: Readonly<Record<string, FieldAccess>>;
}

/** A request for showing only. The engine refuses it, since routing on it could skip an approver. */
export type ShownInstance = Instance & { hiddenFields?: string[] };

function hiddenKeys(flows: readonly Flow[], access: HideOptions['access']): string[] {
  const ofSteps = () =>
    flows.flatMap(({ nodes }) => nodes.map((node) => ('fields' in node && node.fields) || {}));
  const entries = (access ? [access] : ofSteps()).flatMap((fields) => Object.entries(fields));
  return entries.filter(([, may]) => may === 'HIDE').map(([key]) => key);
}

function without(values: FormValues, hidden: ReadonlySet<string>): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !hidden.has(key)));
}

function censor(entry: HistoryEntry, hidden: ReadonlySet<string>, paths: FlowPaths): HistoryEntry {
  switch (entry.type) {
    case 'started':
    case 'subprocess-started':
      return { ...entry, form: without(entry.form, hidden) };
    case 'form-changed': {
      const { before, changes } = entry;
      return { ...entry, before: without(before, hidden), changes: without(changes, hidden) };
    }
    // An action's message may become the value of its error field.
    case 'wait-closed': {
      const node = paths.vertexAt(entry)?.node;
      const isHidden = !node || (node.type === 'ACTION' && hidden.has(node.errorField ?? ''));
      return isHidden ? { ...entry, message: undefined } : entry;
    }
    // A condition's error can quote the value that it stumbled on.
    case 'branched':
      return { ...entry, tried: entry.tried.map(({ edgeId, holds }) => ({ edgeId, holds })) };
    case 'ended':
      return entry.reason === 'condition-error' ? { ...entry, explanation: undefined } : entry;
    default:
      return entry;
  }
}

/** `hideFields`, going by whichever flows are known. For a page, which already has the values. */
export function hideKnownFields(
  instance: ShownInstance,
  flow: Flow,
  { flows = [], access }: HideOptions = {},
): ShownInstance {
  const earlier = instance.hiddenFields ?? [];
  const hidden = new Set([...earlier, ...hiddenKeys([flow, ...flows], access)]);
  if (hidden.size === 0) return instance;
  const paths = flowPaths(flow, flows);
  return {
    ...instance,
    hiddenFields: [...hidden],
    form: without(instance.form, hidden),
    subprocesses: instance.subprocesses.map((call) => ({
      ...call,
      form: without(call.form, hidden),
    })),
    // Each holds a hash of its command, from which a short value could be guessed.
    actionKeys: [],
    history: instance.history.map((entry) => censor(entry, hidden, paths)),
  };
}

/** A subprocess, at any depth, whose flow is not among `flows`. */
function missingCall(main: Flow, flows: readonly Flow[] = []): string | undefined {
  const family = new Set([main]);
  for (const { nodes } of family) {
    for (const node of nodes) {
      if (node.type !== 'SUBPROCESS') continue;
      const called = flows.find((flow) => flowReference(flow) === node.subprocessDefinition);
      if (!called) return node.subprocessDefinition;
      family.add(called);
    }
  }
  return undefined;
}

/**
 * A copy of a request for one reader: without the values of hidden fields, wherever they are kept.
 * It still tells which way the request went and who was asked.
 *
 * @example response.json(hideFields(instance, flow, { flows }))
 */
export function hideFields(
  instance: ShownInstance,
  flow: Flow,
  options: HideOptions = {},
): ShownInstance {
  const missing = !options.access && missingCall(flow, options.flows);
  if (missing) {
    throw new TypeError(`hideFields needs ${missing} in “flows”, to know which fields it hides.`);
  }
  return hideKnownFields(instance, flow, options);
}
