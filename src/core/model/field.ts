import * as z from 'zod/mini';
import { keySchema, metaSchema } from './names.ts';

export const FIELD_TYPES = [
  'text',
  'textarea',
  'number',
  'boolean',
  'date',
  'select',
  'multiselect',
  'user',
  'list',
  'custom',
] as const;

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

export type FieldType = (typeof FIELD_TYPES)[number];
/** One input of a flow's form. */
export type Field = z.infer<typeof fieldSchema>;
/** A filled-in form, by field key. */
export type FormValues = Record<string, unknown>;

/** What people call a field. */
export function fieldLabel(field: Field): string {
  return field.label.trim() || field.key;
}
