import * as z from 'zod/mini';
import { versionSchema } from '../draft/stored-json.ts';

const text = z.nullish(z.string());

const stepSchema = z.looseObject({
  key: z.string(),
  type: z.string(),
  name: text,
  next: z.nullish(z.array(z.string())),
  assigneeType: text,
  assigneeValue: z.optional(z.unknown()),
  props: z.nullish(z.looseObject({ countersign: text, ratio: z.nullish(z.number()) })),
  branches: z.nullish(
    z.array(z.object({ to: z.string(), name: text, rule: z.optional(z.unknown()) })),
  ),
  defaultTo: text,
});

export const stepListSchema = z.object({
  code: text,
  version: versionSchema,
  name: text,
  nodes: z.array(stepSchema),
});

export type Step = z.infer<typeof stepSchema>;
export const STEP_KEYS: ReadonlySet<string> = new Set(Object.keys(stepSchema.shape));
