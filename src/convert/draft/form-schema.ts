import * as z from 'zod/mini';
import { FIELD_TYPES, type FieldType } from '../../core/model/field.ts';
import { isUsableKey } from '../../core/model/names.ts';
import { say } from '../messages.ts';
import type { Draft } from './draft.ts';

/** The form as GoWind and step lists store it, beside the graph. */
export const formSchema = z.nullish(
  z.array(
    z.object({
      key: z.string(),
      label: z.nullish(z.string()),
      type: z.nullish(z.string()),
      required: z.nullish(z.boolean()),
      options: z.nullish(z.array(z.union([z.string(), z.number()]))),
      meta: z.optional(z.unknown()),
    }),
  ),
);

export function addStoredFields(draft: Draft, stored: z.infer<typeof formSchema>): void {
  for (const { key, label, type: named, required, options, meta } of stored ?? []) {
    const field = label || key;
    if (!isUsableKey(key)) {
      draft.inform(say('convert.field-key', { field }));
      continue;
    }
    const type: FieldType | undefined = FIELD_TYPES.find((known) => known === named?.toLowerCase());
    if (named && !type) draft.inform(say('convert.field-type', { field, type: named }));
    draft.form.push({
      key,
      label: field,
      type: type ?? 'text',
      required: required ?? undefined,
      options: type === 'select' || type === 'multiselect' ? options?.map(String) : undefined,
      meta,
    });
  }
}
