import * as z from 'zod/mini';
import { FIELD_TYPES } from '../field.ts';
import { keySchema, metaSchema } from './names.ts';

const bound = z.optional(z.union([z.number(), z.string()]));

export const fieldSchema = z.strictObject({
  key: keySchema,
  label: z.string(),
  type: z.enum(FIELD_TYPES),
  required: z.optional(z.boolean()),
  options: z.optional(z.array(z.string())),
  /** Bounds a number, a date (`YYYY-MM-DD`), or the length of text, a multiselect or a list. */
  min: bound,
  max: bound,
  /** The columns of a list. */
  get fields() {
    return z.optional(z.array(fieldSchema));
  },
  meta: metaSchema,
});

export const valuesSchema = z.record(z.string(), z.unknown());
