import * as z from 'zod/mini';
import type { Approver, TaskNode } from '../../core/model/node.ts';
import { addInferredFields, parsedConditions } from '../draft/conditions.ts';
import { Draft, quoted, titleOf } from '../draft/draft.ts';
import { addStoredFields, formSchema } from '../draft/form-schema.ts';
import { UNNAMED_CODE, type Imported } from '../draft/imported.ts';
import { readColumn, shapeCheck, versionSchema } from '../draft/stored-json.ts';
import { say } from '../messages.ts';
import { noteMissingValues } from './missing-values.ts';
import {
  checkNodeConfig,
  NIL_ONLY_TYPE,
  NODE_KEYS,
  type StoredGraph,
  type StoredNode,
} from './stored.ts';

const rowSchema = z.object({
  code: z.nullish(z.string()),
  version: versionSchema,
  name: z.nullish(z.string()),
});

const PLAIN_TYPES = [
  'START',
  'END',
  'EXCLUSIVE_GATEWAY',
  'PARALLEL_GATEWAY_FORK',
  'PARALLEL_GATEWAY_JOIN',
] as const;

function readTask(draft: Draft, stored: StoredNode, task: TaskNode): void {
  const step = titleOf(task);
  const older = stored.approver_type || stored.approver;
  const listed = stored.approvers?.length
    ? stored.approvers
    : older
      ? [{ type: stored.approver_type, id: stored.approver }]
      : [];
  task.approvers = listed.flatMap(({ type, id }): Approver[] => {
    if (type === 'LEADER') return [{ type }];
    const isNumeric = /^[1-9]\d*$/.test(String(id)) && Number(id) < 2 ** 32;
    if ((type === 'USER' || type === 'POSITION') && isNumeric) return [{ type, id: String(id) }];
    draft.unsettle(task, say('convert.approver', { step, value: quoted({ type, id }) }));
    return [];
  });
  const strategy = stored.strategy?.toUpperCase();
  if (strategy) task.strategy = strategy === 'ANY' ? 'ANY' : 'ALL';
  if (strategy && strategy !== task.strategy) {
    draft.inform(say('gowind.strategy', { step, value: stored.strategy! }), task.id);
  }
}

function readNode(draft: Draft, stored: StoredNode): void {
  const common = { id: draft.idFor(stored.id), name: stored.name ?? undefined, meta: stored.meta };
  const plain = PLAIN_TYPES.find((type) => type === stored.type);
  if (plain) draft.add({ ...common, type: plain });
  else if (stored.type === 'TASK') {
    readTask(draft, stored, draft.add({ ...common, type: 'TASK', whenApplicant: 'SKIP' }));
  } else if (stored.type === 'SUBPROCESS') {
    const subprocessDefinition = stored.subprocessdefinition ?? undefined;
    draft.add({ ...common, type: 'SUBPROCESS', subprocessDefinition });
  } else draft.addPlaceholder(common.id, common.name, stored.type);
  for (const key of Object.keys(stored)) {
    if (NODE_KEYS.has(key)) continue;
    draft.inform(say('convert.ignored-key', { key, step: common.name || common.id }), common.id);
  }
}

function readGraph(
  graph: StoredGraph,
  row: z.infer<typeof rowSchema>,
  form?: z.infer<typeof formSchema>,
): Imported {
  const draft = new Draft(graph.nodes.map(({ id }) => id));
  for (const node of graph.nodes) readNode(draft, node);
  for (const { from, to, condition, meta } of graph.edges ?? []) {
    draft.connect(draft.idFor(from), draft.idFor(to), { condition: condition || undefined, meta });
  }
  addStoredFields(draft, form);
  const conditions = parsedConditions(draft);
  if (!form?.length) addInferredFields(draft, conditions, NIL_ONLY_TYPE);
  noteMissingValues(draft, conditions);
  return draft.finish({
    code: row.code || UNNAMED_CODE,
    version: Number(row.version ?? 1),
    name: row.name ?? undefined,
    meta: graph.meta,
  });
}

/** Reads a `node_config` by itself: the graph, or the older list of steps. */
export function importNodeConfig(config: unknown): Imported {
  const graph = checkNodeConfig(config);
  return graph.ok ? readGraph(graph.value, {}) : graph;
}

/** Reads a definition row, as the database or the API spells it. */
export function importDefinition(stored: Record<string, unknown>): Imported {
  const row = shapeCheck(rowSchema)(stored);
  if (!row.ok) return row;
  const graph = readColumn('node_config', stored.node_config ?? stored.nodeConfig, checkNodeConfig);
  if (!graph.ok) return graph;
  const fields = stored.form_schema ?? stored.formSchema;
  const form = readColumn('form_schema', fields, shapeCheck(formSchema));
  return form.ok ? readGraph(graph.value, row.value, form.value) : form;
}
