import type { FormValues } from '../model/field.ts';
import { isDefaultEdge, type Flow } from '../model/flow.ts';
import type { Approver, FlowNode, NodeOf } from '../model/node.ts';
import type { Scenario } from '../model/scenario.ts';
import { mapShared, patched } from './sharing.ts';

/** A top-level field, `[key]`, or a column of a list, `[listKey, columnKey]`. */
export type FieldPath = readonly string[];

const PEOPLE_SETTINGS = ['approvers', 'fallback', 'recipients'] as const;
const NODE_SETTINGS = [...PEOPLE_SETTINGS, 'fields', 'errorField'] as const;

/** The settings, across all kinds of node, that can name a field or a person. */
export type Referring = Pick<
  Omit<NodeOf<'TASK'>, 'type'> & Omit<NodeOf<'CC'>, 'type'> & Omit<NodeOf<'ACTION'>, 'type'>,
  'id' | (typeof NODE_SETTINGS)[number]
>;

/** One place where a flow refers to a field, an option or a person. */
export type Use =
  | { kind: 'condition'; edgeId: string }
  | { kind: (typeof NODE_SETTINGS)[number]; nodeId: string }
  | { kind: 'scenario'; scenarioId: string };

/** What to do to each kind of reference. Each function returns its input to leave it alone. */
export interface Rewriter {
  condition?: (text: string) => string;
  people?: (people: Approver[]) => Approver[];
  node?: (node: Referring) => Partial<Referring>;
  values?: (values: FormValues) => FormValues;
  scenario?: (scenario: Scenario) => Scenario;
}

function rewriteNode(node: Referring, { people, node: settings }: Rewriter): Referring {
  const patch = settings?.(node) ?? {};
  for (const key of PEOPLE_SETTINGS) if (people && node[key]) patch[key] = people(node[key]);
  return patched(node, patch);
}

function rewriteScenario(original: Scenario, { values, scenario: whole }: Rewriter): Scenario {
  const scenario = whole?.(original) ?? original;
  if (!values) return scenario;
  return patched(scenario, {
    form: values(scenario.form),
    moves: mapShared(scenario.moves, (move) =>
      patched(move, { form: move.form && values(move.form) }),
    ),
  });
}

/** Passes every reference in the flow through `rewriter`. */
export function rewriteReferences(flow: Flow, rewriter: Rewriter): Flow {
  const { condition } = rewriter;
  return patched(flow, {
    nodes: mapShared(flow.nodes, (node) => rewriteNode(node, rewriter) as FlowNode),
    edges: mapShared(flow.edges, (edge) =>
      condition && edge.condition && !isDefaultEdge(edge)
        ? patched(edge, { condition: condition(edge.condition) })
        : edge,
    ),
    scenarios: mapShared(flow.scenarios, (scenario) => rewriteScenario(scenario, rewriter)),
  });
}

/** The places that `rewriter` would change, so that finding and rewriting can never disagree. */
export function usesOf(flow: Flow, rewriter: Rewriter): Use[] {
  const after = rewriteReferences(flow, rewriter);
  return [
    ...flow.edges
      .filter((edge, index) => edge !== after.edges[index])
      .map(({ id }): Use => ({ kind: 'condition', edgeId: id })),
    ...flow.nodes.flatMap((node: Referring, index) => {
      const next: Referring = after.nodes[index]!;
      const changed = NODE_SETTINGS.filter((kind) => node[kind] !== next[kind]);
      return changed.map((kind): Use => ({ kind, nodeId: node.id }));
    }),
    ...(flow.scenarios ?? [])
      .filter((scenario, index) => scenario !== after.scenarios![index])
      .map(({ id }): Use => ({ kind: 'scenario', scenarioId: id })),
  ];
}

/** Applies `change` to each record that holds the last key of `path`: the form, or a list's rows. */
export function rewriteHolders(
  values: FormValues,
  [key, ...rest]: FieldPath,
  change: (holder: FormValues, key: string) => FormValues,
): FormValues {
  if (key === undefined || !Object.hasOwn(values, key)) return values;
  if (rest.length === 0) return change(values, key);
  const rows = values[key];
  if (!Array.isArray(rows)) return values;
  const changed = mapShared<unknown>(rows, (row) =>
    typeof row === 'object' && row ? rewriteHolders(row as FormValues, rest, change) : row,
  );
  return patched(values, { [key]: changed });
}

/** Swaps one value for another in the field at `path`, alone or among a multiselect's choices. */
export function replaceValue(values: FormValues, path: FieldPath, from: string, to: string) {
  const swap = (value: unknown) => (value === from ? to : value);
  return rewriteHolders(values, path, (holder, key) => {
    const value = holder[key];
    return patched(holder, { [key]: Array.isArray(value) ? value.map(swap) : swap(value) });
  });
}
