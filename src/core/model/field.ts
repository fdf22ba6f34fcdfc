import type * as z from 'zod/mini';
import type { fieldSchema } from './schemas/field.ts';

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

export type FieldType = (typeof FIELD_TYPES)[number];
/** One input of a flow's form. */
export type Field = z.infer<typeof fieldSchema>;
/** A filled-in form, by field key. */
export type FormValues = Record<string, unknown>;

/** What people call a field. */
export function fieldLabel(field: Field): string {
  return field.label.trim() || field.key;
}
