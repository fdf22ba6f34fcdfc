import { fieldBehaviour, nodeBehaviour } from '../format/behaviour.ts';
import { isSameJson } from '../format/serialize.ts';
import type { Field } from '../model/field.ts';
import type { Flow, FlowEdge } from '../model/flow.ts';
import type { FlowNode } from '../model/node.ts';
import type { FlowChange, SettingChange } from './types.ts';

type Settings = Record<string, unknown>;

interface Reader<Item> {
  idOf(item: Item): string;
  /** What is shown, and of that, what the engine goes by. */
  read(item: Item, side: 'before' | 'after'): [shown: Settings, behaviour: Settings];
}

function compareItems<Item>(
  subject: FlowChange['subject'],
  lists: [readonly Item[], readonly Item[]],
  reader: Reader<Item>,
): FlowChange[] {
  const [old, current] = lists.map(
    (list) => new Map(list.map((item) => [reader.idOf(item), item])),
  );
  return [...new Set([...current!.keys(), ...old!.keys()])].flatMap((id) => {
    const [before, after] = [old!.get(id), current!.get(id)];
    if (!before || !after) {
      const change = before ? { change: 'removed', before } : { change: 'added', after };
      return { subject, id, ...change, settings: [], isBehaviour: true } as FlowChange;
    }
    if (before === after && subject !== 'edge') return [];
    const [[shownBefore, didBefore], [shownAfter, didAfter]] = [
      reader.read(before, 'before'),
      reader.read(after, 'after'),
    ];
    const settings = Object.keys({ ...shownAfter, ...shownBefore })
      .map((key): SettingChange => ({ key, before: shownBefore[key], after: shownAfter[key] }))
      .filter((setting) => !isSameJson(setting.before, setting.after));
    if (settings.length === 0) return [];
    const isBehaviour = settings.some(({ key }) => !isSameJson(didBefore[key], didAfter[key]));
    const items = subject !== 'flow' && { before, after };
    return { subject, id, change: 'changed', ...items, settings, isBehaviour } as FlowChange;
  });
}

const named = (name: string | undefined, behaviour: Settings): [Settings, Settings] => [
  { name: name?.trim() || undefined, ...behaviour },
  behaviour,
];

const NODES: Reader<FlowNode> = {
  idOf: ({ id }) => id,
  read: (node) => named(node.name, nodeBehaviour(node)),
};

function fieldSettings(field: Field): Settings {
  const { label, options, fields } = field;
  const columns = fields?.length ? fields.map(fieldSettings) : undefined;
  return {
    ...fieldBehaviour(field),
    label,
    options: options?.length ? options : undefined,
    fields: columns,
  };
}

const FIELDS: Reader<Field> = {
  idOf: ({ key }) => key,
  read: (field) => [fieldSettings(field), fieldBehaviour(field) as Settings],
};

/** The place of each conditional edge among its gateway's, counting only those that `counts`. */
function placesIn({ nodes, edges }: Flow, counts: (edge: FlowEdge) => boolean) {
  const splits = new Map(
    nodes.flatMap(({ id, type }) => (type === 'EXCLUSIVE_GATEWAY' ? [[id, 0]] : [])),
  );
  const places = new Map<string, number>();
  for (const edge of edges) {
    const { id, from, condition } = edge;
    if (!splits.has(from) || condition?.trim() === 'default' || !counts(edge)) continue;
    splits.set(from, splits.get(from)! + 1);
    places.set(id, splits.get(from)!);
  }
  return places;
}

/** An edge has moved only if it has passed another: adding a branch before it does not move it. */
function edgeReader(before: Flow, after: Flow): Reader<FlowEdge> {
  const all = { before: placesIn(before, () => true), after: placesIn(after, () => true) };
  const sources = new Map(before.edges.map(({ id, from }) => [id, from]));
  const kept = placesIn(after, ({ id, from }) => sources.get(id) === from && all.before.has(id));
  const earlier = placesIn(before, ({ id }) => kept.has(id));
  return {
    idOf: ({ id }) => id,
    read({ id, name, from, to, condition }, side) {
      const order = kept.get(id) === earlier.get(id) ? undefined : all[side].get(id);
      return named(name, { from, to, condition: condition?.trim() || undefined, order });
    },
  };
}

/** What differs between two flows, as data. Layout, scenarios, `meta` and the version do not count. */
export function listChanges(before: Flow, after: Flow): FlowChange[] {
  const flows: Reader<Flow> = {
    idOf: () => after.code,
    read: ({ name, code, settings }) =>
      named(name, { code, withdraw: settings?.withdraw ?? 'WHILE_PENDING' }),
  };
  return [
    ...compareItems('flow', [[before], [after]], flows),
    ...compareItems('field', [before.form ?? [], after.form ?? []], FIELDS),
    ...compareItems('node', [before.nodes, after.nodes], NODES),
    ...compareItems('edge', [before.edges, after.edges], edgeReader(before, after)),
  ];
}
