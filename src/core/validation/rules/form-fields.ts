import { isCalendarDate } from '../../condition/calendar.ts';
import { fieldLabel, type Field, type FieldType } from '../../model/field.ts';
import { isUsableKey } from '../../model/names.ts';
import type { Complaint, Inspection } from '../inspection.ts';

type Bound = number | string;

const isLength = (bound: Bound) => Number.isInteger(bound) && (bound as number) >= 0;
const never = () => false;

const ACCEPTS_BOUND: { [Type in FieldType]: (bound: Bound) => boolean } = {
  text: isLength,
  textarea: isLength,
  multiselect: isLength,
  list: isLength,
  number: Number.isFinite,
  date: (bound) => isCalendarDate(String(bound)),
  boolean: never,
  select: never,
  user: never,
  custom: never,
};

/** `field-key`, `field-options`, `field-bounds` and `field-columns`. */
export function checkFormFields({ flow, report }: Inspection): void {
  function check(fields: readonly Field[], path: (string | number)[], listKey?: string): void {
    const keys = new Set<string>();
    fields.forEach((field, index) => {
      const { key, type, options = [], min, max } = field;
      const fault = (complaint: Complaint, name: keyof Field, bound: Bound = '') =>
        report(complaint, {
          setting: [...path, index, name],
          fieldKey: listKey ?? key,
          params: { field: fieldLabel(field), key, bound },
        });

      if (!isUsableKey(key)) fault('field-key', 'key');
      else if (keys.has(key)) fault('field-key.repeated', 'key');
      keys.add(key);

      if (type === 'select' || type === 'multiselect') {
        const distinct = new Set(options.filter((option) => option.trim()));
        if (!options.length) fault('field-options', 'options');
        else if (distinct.size < options.length) fault('field-options.repeated', 'options');
      }

      const unfit = (['min', 'max'] as const).filter(
        (name) => field[name] !== undefined && !ACCEPTS_BOUND[type](field[name]),
      );
      for (const name of unfit) fault('field-bounds', name, field[name]);
      if (!unfit.length && min !== undefined && max !== undefined && min > max) {
        fault('field-bounds.order', 'min');
      }

      if (type !== 'list') return;
      if (field.fields?.length) check(field.fields, [...path, index, 'fields'], listKey ?? key);
      else fault('field-columns', 'fields');
    });
  }
  check(flow.form ?? [], ['form']);
}
