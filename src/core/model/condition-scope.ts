import type { Scope, ValueType } from '../condition/scope.ts';
import type { User } from './directory.ts';
import { fieldLabel, type Field, type FieldType, type FormValues } from './field.ts';
import { blankValue } from './form.ts';

type Place = Pick<ValueType, 'label'> & { path: readonly string[] };

const text = (): ValueType => ({ kind: 'text' });

const TYPES: { [Type in FieldType]: (field: Field, place: Place) => ValueType } = {
  text,
  textarea: text,
  number: () => ({ kind: 'number' }),
  boolean: () => ({ kind: 'boolean' }),
  date: () => ({ kind: 'text', format: 'date' }),
  select: ({ options = [] }) => ({ kind: 'text', options }),
  multiselect: ({ options = [] }, place) => ({
    kind: 'list',
    item: { kind: 'text', options, ...place },
  }),
  user: () => ({ kind: 'text', format: 'user' }),
  list: ({ fields = [] }, place) => ({
    kind: 'list',
    item: { kind: 'record', members: typesOf(fields, place.path), ...place },
  }),
  custom: () => ({ kind: 'any' }),
};

function typesOf(fields: readonly Field[], within: readonly string[]): Map<string, ValueType> {
  return new Map(
    fields.map((field) => {
      const place = { label: fieldLabel(field), path: [...within, field.key] };
      const optional = !field.required && blankValue(field) === null;
      return [field.key, { ...TYPES[field.type](field, place), ...place, optional }];
    }),
  );
}

/** What a flow's conditions may name: its fields, and `applicant`. Make it once for each form. */
export function conditionScope(fields: readonly Field[] = []): Scope {
  const names: ValueType = { kind: 'list', item: text() };
  const members = new Map<string, ValueType>([
    ['id', { kind: 'text', format: 'user' }],
    ['department', text()],
    ['roles', names],
    ['positions', names],
  ]);
  return typesOf(fields, []).set('applicant', { kind: 'record', members, path: ['applicant'] });
}

/** The values that match `conditionScope`: a checked form, and what may be asked of the applicant. */
export function conditionValues(
  form: FormValues,
  { id, department, roles, positions }: Pick<User, 'id' | 'department' | 'roles' | 'positions'>,
): FormValues {
  const applicant = {
    id,
    department: department ?? '',
    roles: roles ?? [],
    positions: positions ?? [],
  };
  return { ...form, applicant };
}
