import type { Field, FieldType, FormValues } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import { freeName, isUsableKey } from '../model/names.ts';
import type { Edited } from './edited.ts';
import { rewriteHolders, rewriteReferences, type FieldPath } from './references.ts';
import { mapShared, moved, patched } from './sharing.ts';

export type { FieldPath };
export type FieldPatch = Partial<Omit<Field, 'key'>>;

/** The form's fields for an empty path, or else the columns of the list at that path. */
export function fieldsAt(flow: Flow, parent: FieldPath): Field[] {
  return (parent.length === 0 ? flow.form : fieldAt(flow, parent)?.fields) ?? [];
}

export function fieldAt(flow: Flow, path: FieldPath): Field | undefined {
  if (path.length === 0) return undefined;
  return fieldsAt(flow, path.slice(0, -1)).find(({ key }) => key === path.at(-1));
}

/** Applies `change` to the form's fields, or to the columns of the list at `parent`. */
function changeFields(flow: Flow, parent: FieldPath, change: (fields: Field[]) => Field[]): Flow {
  const fields = fieldsAt(flow, parent);
  const changed = change(fields);
  if (changed === fields) return flow;
  if (parent.length === 0) return { ...flow, form: changed };
  return changeField(flow, parent, (list) => ({ ...list, fields: changed }));
}

/** Applies `change` to the declaration of one field, and to nothing that refers to it. */
export function changeField(flow: Flow, path: FieldPath, change: (field: Field) => Field): Flow {
  const target = fieldAt(flow, path);
  return changeFields(flow, path.slice(0, -1), (fields) =>
    mapShared(fields, (field) => (field === target ? change(field) : field)),
  );
}

/** A key that can be typed in a condition, from a label in any script: "Start date" is `startDate`. */
export function keyFor(label: string, siblings: readonly Field[]): string {
  const words = label.toLowerCase().match(/[\p{L}\p{Nd}]+/gu) ?? [];
  const joined = words.map((word, index) =>
    index === 0 ? word : word.replace(/^./u, (first) => first.toUpperCase()),
  );
  return freeKey(joined.join('').replace(/^(?=\p{Nd}|$)/u, 'field'), siblings);
}

export function freeKey(wanted: string, siblings: readonly Field[]): string {
  return freeName(
    wanted,
    (key) => !isUsableKey(key) || siblings.some((field) => field.key === key),
  );
}

/**
 * Adds a field at the end of the form, or a column to the list at `parent`. Its key is the given one
 * or is made from its label, with a number added if that is taken. `path` says where it is.
 */
export function addField(
  flow: Flow,
  field: Omit<Field, 'key'> & { key?: string },
  parent: FieldPath = [],
): Edited & { path?: FieldPath } {
  if (parent.length > 0 && fieldAt(flow, parent)?.type !== 'list') return { flow };
  const siblings = fieldsAt(flow, parent);
  const key = field.key ? freeKey(field.key, siblings) : keyFor(field.label, siblings);
  const added = patched({ key } as Field, { ...field, key });
  return { flow: changeFields(flow, parent, () => [...siblings, added]), path: [...parent, key] };
}

const hasOptions = (type: FieldType) => type === 'select' || type === 'multiselect';
const isText = (type: FieldType) => type === 'text' || type === 'textarea';

/** Changes a field's settings. A new type drops the bounds, options and columns that it cannot use. */
export function updateField(flow: Flow, path: FieldPath, patch: FieldPatch): Edited {
  const change = (field: Field) => {
    const { type = field.type, label = field.label } = patch;
    const keepsBounds = isText(type) && isText(field.type);
    const leftOver = type !== field.type && {
      ...(!keepsBounds && { min: undefined, max: undefined }),
      ...(!hasOptions(type) && { options: undefined }),
      fields: undefined,
    };
    return patched(field, { ...leftOver, ...patch, type, label });
  };
  return { flow: changeField(flow, path, change) };
}

/** Moves a field to `index` among the fields, or the columns, that it belongs to. */
export function moveField(flow: Flow, path: FieldPath, index: number): Edited {
  const field = fieldAt(flow, path);
  if (!field) return { flow };
  const move = (fields: Field[]) => moved(fields, fields.indexOf(field), index);
  return { flow: changeFields(flow, path.slice(0, -1), move) };
}

/**
 * Removes a field, with its access settings and its values in scenarios. Conditions, approvers and
 * error fields that name it stay and show as problems, since dropping them would change the route.
 */
export function removeField(flow: Flow, path: FieldPath): Edited {
  const field = fieldAt(flow, path);
  if (!field) return { flow };
  const without = <Values extends FormValues>(values: Values) =>
    rewriteHolders(values, path, (holder, key) => patched(holder, { [key]: undefined })) as Values;
  const cleared = rewriteReferences(flow, {
    values: without,
    node: ({ fields }) => ({ fields: fields && without(fields) }),
  });
  const drop = (fields: Field[]) => fields.filter((other) => other !== field);
  return { flow: changeFields(cleared, path.slice(0, -1), drop) };
}
