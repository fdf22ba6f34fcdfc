import type { Field } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import { taskSettings, type FlowNode } from '../model/node.ts';
import { stableJson } from './serialize.ts';

const NOT_BEHAVIOUR = { name: undefined, label: undefined, meta: undefined, unsettled: undefined };

const unlessEmpty = <Item>(list: Item[] | undefined) => (list?.length ? list : undefined);

function sortedBy<Item>(list: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return list.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

/** What a field does, whatever it is called. */
export function fieldBehaviour(field: Field): object {
  return {
    ...field,
    ...NOT_BEHAVIOUR,
    required: field.required || undefined,
    options: unlessEmpty(field.options)?.toSorted(),
    fields: unlessEmpty(formBehaviour(field.fields)),
  };
}

function formBehaviour(fields: readonly Field[] = []): object[] {
  return sortedBy(fields, ({ key }) => key).map(fieldBehaviour);
}

/** What a node does, the same whether its defaults are written out or left out. */
export function nodeBehaviour(node: FlowNode): Record<string, unknown> {
  const access = Object.entries(('fields' in node && node.fields) || {}).filter(
    ([, to]) => to !== 'READ',
  );
  const settings: Record<string, unknown> = {
    ...node,
    ...NOT_BEHAVIOUR,
    ...(node.type === 'TASK' && taskSettings(node)),
    fields: access.length > 0 ? Object.fromEntries(access) : undefined,
  };
  return Object.fromEntries(
    Object.entries(settings).filter(([, value]) =>
      Array.isArray(value) ? value.length > 0 : value !== undefined,
    ),
  );
}

/**
 * Text that is equal for two flows exactly when they behave alike. Names, labels, layout,
 * scenarios, `meta`, the version and the order of nodes and fields do not count. Stored instances
 * pin their flow by a hash of this text, so a release must not change it for an existing flow.
 */
export function behaviourOf(flow: Flow): string {
  return stableJson({
    code: flow.code,
    form: formBehaviour(flow.form),
    withdraw: flow.settings?.withdraw ?? 'WHILE_PENDING',
    nodes: sortedBy(flow.nodes, ({ id }) => id).map(nodeBehaviour),
    // The sort is stable, so the branches of one gateway keep their order.
    edges: sortedBy(flow.edges, ({ from }) => from).map(({ id, from, to, condition }) => ({
      id,
      from,
      to,
      condition: condition?.trim() || undefined,
    })),
  });
}

/**
 * The flow with the version that Export and Publish write: one more than the published version when
 * its behaviour differs, that version when it does not, and its own when nothing is published.
 */
export function withNextVersion(flow: Flow, published?: Flow): Flow {
  if (!published) return flow;
  const version = published.version + (behaviourOf(flow) === behaviourOf(published) ? 0 : 1);
  return version === flow.version ? flow : { ...flow, version };
}
