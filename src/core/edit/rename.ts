import * as conditions from '../condition/rewrite.ts';
import type { Message } from '../messages/message.ts';
import { fieldLabel, type FormValues } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import { isUsableKey } from '../model/names.ts';
import type { Edited } from './edited.ts';
import { changeField, fieldAt, fieldsAt } from './fields.ts';
import { say } from './messages.ts';
import {
  replaceValue,
  rewriteHolders,
  rewriteReferences,
  type FieldPath,
  type Rewriter,
} from './references.ts';
import { mapShared, patched } from './sharing.ts';

export function keyRewriter(path: FieldPath, to: string): Rewriter {
  const names = (key: string | undefined) => path.length === 1 && key === path[0];
  const rekey = <Values extends FormValues>(values: Values) =>
    rewriteHolders(values, path, (holder, from) =>
      Object.fromEntries(
        Object.entries(holder)
          .filter(([key]) => key !== to)
          .map(([key, value]) => [key === from ? to : key, value]),
      ),
    ) as Values;
  return {
    condition: (text) => conditions.renameField(text, path, to),
    people: (people) =>
      mapShared(people, (entry) =>
        entry.type === 'FORM_FIELD' && names(entry.id) ? { ...entry, id: to } : entry,
      ),
    node: ({ fields, errorField }) => ({
      fields: fields && rekey(fields),
      errorField: names(errorField) ? to : errorField,
    }),
    values: rekey,
  };
}

export function optionRewriter(path: FieldPath, from: string, to: string): Rewriter {
  return {
    condition: (text) => conditions.renameOption(text, path, from, to),
    values: (values) => replaceValue(values, path, from, to),
  };
}

/** Why the field at `path` cannot have this key, or undefined when it can. */
export function keyProblem(flow: Flow, path: FieldPath, key: string): Message | undefined {
  if (!key.trim()) return say('edit.key-empty');
  if (!isUsableKey(key)) return say('edit.key-reserved', { key });
  const holder = fieldsAt(flow, path.slice(0, -1)).find((field) => field.key === key);
  if (!holder || key === path.at(-1)) return undefined;
  return say('edit.key-taken', { key, field: fieldLabel(holder) });
}

/** Why the option `from` cannot be called `to`, or undefined when it can. */
export function optionProblem(flow: Flow, path: FieldPath, from: string, to: string) {
  if (!to.trim()) return say('edit.option-empty');
  const isTaken = to !== from && fieldAt(flow, path)?.options?.includes(to);
  return isTaken ? say('edit.option-taken', { option: to }) : undefined;
}

/** Changes a field's key everywhere. A key that has a `keyProblem` changes nothing. */
export function renameField(flow: Flow, path: FieldPath, key: string): Edited {
  if (!fieldAt(flow, path) || key === path.at(-1) || keyProblem(flow, path, key)) return { flow };
  const rewritten = rewriteReferences(flow, keyRewriter(path, key));
  return { flow: changeField(rewritten, path, (field) => ({ ...field, key })) };
}

/** Changes an option everywhere. A name that has an `optionProblem` changes nothing. */
export function renameOption(flow: Flow, path: FieldPath, from: string, to: string): Edited {
  const options = fieldAt(flow, path)?.options;
  if (!options?.includes(from) || from === to || optionProblem(flow, path, from, to))
    return { flow };
  const renamed = options.map((option) => (option === from ? to : option));
  const rewritten = rewriteReferences(flow, optionRewriter(path, from, to));
  return { flow: changeField(rewritten, path, (field) => patched(field, { options: renamed })) };
}
