import { compileCondition } from '../../core/condition/evaluate.ts';
import { fieldLabel, type FormValues } from '../../core/model/field.ts';
import { valueWords } from '../form/value-words.ts';
import { textOf } from '../locales/locale.ts';
import { fieldsAt, type Chronicle } from '../timeline/chronicle.ts';
import { timelineMessages } from '../timeline/messages.ts';

const MOST_FIELDS = 2;

/** What tells this run from others: who asks, the values that conditions read, an unusual ending. */
export function scenarioName(chronicle: Chronicle, applicant: string, form: FormValues): string {
  const { formatter, names, history } = chronicle;
  const read = new Set(
    chronicle.at()!.flow.edges.flatMap(({ condition }) => {
      const compiled = condition === undefined ? undefined : compileCondition(condition);
      return compiled?.ok ? compiled.names : [];
    }),
  );
  const values = fieldsAt(chronicle)
    .filter(({ key }) => read.has(key))
    .slice(0, MOST_FIELDS)
    .map((field) => `${fieldLabel(field)} ${valueWords(field, form[field.key], formatter, names)}`);
  const last = history.at(-1);
  const status = last?.type === 'ended' ? last.status : 'PENDING';
  const ending =
    status === 'APPROVED' ? [] : [textOf(timelineMessages, formatter)(`status.${status}`)];
  return [names.nameOf('user', applicant), ...values, ...ending].join(' · ');
}
