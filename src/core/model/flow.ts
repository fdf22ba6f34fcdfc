import * as z from 'zod/mini';
import { fieldSchema } from './field.ts';
import { idSchema, metaSchema } from './names.ts';
import { nodeSchema, unsettledSchema } from './node.ts';
import { scenarioSchema } from './scenario.ts';

/** The version of the file format that this release writes. */
export const FORMAT_VERSION = 1;

/** The condition of the branch that is taken when no other holds. */
export const DEFAULT_CONDITION = 'default';

const edgeSchema = z.strictObject({
  id: idSchema,
  from: z.string(),
  to: z.string(),
  name: z.optional(z.string()),
  condition: z.optional(z.string()),
  unsettled: unsettledSchema,
  meta: metaSchema,
});

const pointSchema = z.strictObject({ x: z.number(), y: z.number() });

const layoutSchema = z.strictObject({
  direction: z.optional(z.enum(['vertical', 'horizontal'])),
  /** The top left corner of each node. */
  nodes: z.optional(z.record(z.string(), pointSchema)),
});

export const flowSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  code: z.string(),
  version: z.int().check(z.gte(0)),
  name: z.optional(z.string()),
  form: z.optional(z.array(fieldSchema)),
  settings: z.optional(
    z.strictObject({
      withdraw: z.optional(z.enum(['WHILE_PENDING', 'BEFORE_FIRST_APPROVAL', 'NEVER'])),
    }),
  ),
  nodes: z.array(nodeSchema),
  edges: z.array(edgeSchema),
  scenarios: z.optional(z.array(scenarioSchema)),
  layout: z.optional(layoutSchema),
  meta: metaSchema,
});

/** The flow document: plain JSON, and never changed in place by this package. */
export type Flow = z.infer<typeof flowSchema>;
/** A connection between two nodes. Branches are tried in the order of the flow's `edges`. */
export type FlowEdge = z.infer<typeof edgeSchema>;
export type Layout = z.infer<typeof layoutSchema>;
export type Direction = NonNullable<Layout['direction']>;
export type Point = z.infer<typeof pointSchema>;

export function isDefaultEdge(edge: FlowEdge): boolean {
  return edge.condition?.trim() === DEFAULT_CONDITION;
}

/** How a SUBPROCESS names the flow that it runs: `CODE:1`. */
export function flowReference({ code, version }: Pick<Flow, 'code' | 'version'>): string {
  return `${code}:${version}`;
}

export function readFlowReference(reference = ''): Pick<Flow, 'code' | 'version'> | undefined {
  const [, code, version] = /^(.+):(\d+)$/s.exec(reference) ?? [];
  return code === undefined ? undefined : { code, version: Number(version) };
}
