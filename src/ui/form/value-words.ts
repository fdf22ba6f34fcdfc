import { isCalendarDate } from '../../core/condition/calendar.ts';
import type { Formatter } from '../../core/messages/message.ts';
import type { Field, FieldType } from '../../core/model/field.ts';
import { isBlank } from '../../core/model/form.ts';
import { textOf, type Translate } from '../locales/locale.ts';
import type { Names } from '../people/names.ts';
import { fillMessages } from './messages.ts';

interface Voice {
  t: Translate<typeof fillMessages>;
  formatter: Formatter;
  names: Names;
}

function plain(value: unknown, { t, formatter }: Voice): string {
  const isReadable = typeof value === 'string' || typeof value === 'number';
  return isReadable ? formatter.show(value) : t('fill.filled');
}

const WORDS: { [Type in FieldType]: (value: unknown, voice: Voice) => string } = {
  text: plain,
  textarea: plain,
  number: plain,
  select: plain,
  custom: plain,
  boolean: (value, { t }) => t(String(value) === 'true' ? 'fill.yes' : 'fill.no'),
  date: (value, voice) =>
    typeof value === 'string' && isCalendarDate(value)
      ? new Date(value).toLocaleDateString(voice.formatter.locale, {
          dateStyle: 'medium',
          timeZone: 'UTC',
        })
      : plain(value, voice),
  multiselect: (value, { t }) => [value].flat().join(t('fill.separator')),
  user: (value, { names }) => names.nameOf('user', String(value)),
  list: (value, { t }) => t('fill.rows', { count: [value].flat().length }),
};

/** A field's value as one line of text. */
export function valueWords(field: Field, value: unknown, formatter: Formatter, names: Names) {
  const t = textOf(fillMessages, formatter);
  if (isBlank(value) && field.type !== 'boolean') return t('fill.blank');
  return WORDS[field.type](value, { t, formatter, names });
}
