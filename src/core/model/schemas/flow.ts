import * as z from 'zod/mini';
import { FORMAT_VERSION } from '../flow.ts';
import { fieldSchema } from './field.ts';
import { idSchema, metaSchema } from './names.ts';
import { nodeSchema, unsettledSchema } from './node.ts';
import { scenarioSchema } from './scenario.ts';

export const edgeSchema = z.strictObject({
  id: idSchema,
  from: z.string(),
  to: z.string(),
  name: z.optional(z.string()),
  condition: z.optional(z.string()),
  unsettled: unsettledSchema,
  meta: metaSchema,
});

export const pointSchema = z.strictObject({ x: z.number(), y: z.number() });

export const layoutSchema = z.strictObject({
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
