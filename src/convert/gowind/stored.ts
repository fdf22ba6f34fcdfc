import * as z from 'zod/mini';
import type { Located } from '../../core/format/check-shape.ts';
import type { Result } from '../../core/messages/result.ts';
import { shapeCheck } from '../draft/stored-json.ts';
import { isRecord } from '../is-record.ts';

/** Conditions stay as GoWind wrote them, so a value that is only tested for nil needs a type that can be nil. */
export const NIL_ONLY_TYPE = 'number';

const text = z.nullish(z.string());
const personId = z.nullish(z.union([z.number(), z.string()]));
const meta = z.optional(z.unknown());

const people = {
  approvers: z.nullish(z.array(z.object({ type: text, id: personId }))),
  strategy: text,
  approver_type: text,
  approver: personId,
};

const nodeSchema = z.looseObject({
  id: z.string(),
  type: z.string(),
  name: text,
  ...people,
  subprocessdefinition: text,
  meta,
});

const graphSchema = z.object({
  version: z.literal(2),
  nodes: z.array(nodeSchema),
  edges: z.nullish(z.array(z.object({ from: z.string(), to: z.string(), condition: text, meta }))),
  meta,
});

const stepsSchema = z.array(z.looseObject({ name: text, ...people }));

export type StoredNode = z.infer<typeof nodeSchema>;
export type StoredGraph = z.infer<typeof graphSchema>;
export const NODE_KEYS: ReadonlySet<string> = new Set(Object.keys(nodeSchema.shape));

/** Go matches JSON keys in any letter case, so `Strategy` counts there and must count here. */
function withLowerKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withLowerKeys);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key.toLowerCase(),
      key === 'meta' ? inner : withLowerKeys(inner),
    ]),
  );
}

/** Reads the graph, or the older list of steps as the graph that it stands for. */
export function checkNodeConfig(config: unknown): Result<{ value: StoredGraph }, Located> {
  if (!Array.isArray(config)) return shapeCheck(graphSchema)(withLowerKeys(config));
  const steps = shapeCheck(stepsSchema)(withLowerKeys(config));
  if (!steps.ok) return steps;
  const nodes = [
    { id: 'start', type: 'START' },
    ...steps.value.map((step, index) => ({ ...step, id: `step${index + 1}`, type: 'TASK' })),
    { id: 'end', type: 'END' },
  ];
  const edges = nodes.slice(1).map(({ id }, index) => ({ from: nodes[index]!.id, to: id }));
  return { ok: true, value: { version: 2, nodes, edges } };
}
