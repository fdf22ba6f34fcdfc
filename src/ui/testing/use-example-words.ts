import { useMemo } from 'react';
import type { Example } from '../../core/analysis/types.ts';
import { compileCondition } from '../../core/condition/evaluate.ts';
import { fieldLabel } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { valueWords } from '../form/value-words.ts';
import { useFormatter } from '../locales/locale.ts';
import { usePeople } from './use-people.ts';

const MOST_FIELDS = 4;

/** Says an example by what decides its route: who applies, and the values that conditions read. */
export function useExampleWords({ form: fields, edges }: Pick<Flow, 'form' | 'edges'>) {
  const formatter = useFormatter();
  const people = usePeople();
  return useMemo(() => {
    const read = new Set(
      edges.flatMap(({ condition }) => {
        const compiled = condition === undefined ? undefined : compileCondition(condition);
        return compiled?.ok ? compiled.names : [];
      }),
    );
    const deciding = (fields ?? []).filter(({ key }) => read.has(key));
    return ({ applicant, form }: Example) => {
      const values = deciding
        .slice(0, MOST_FIELDS)
        .map(
          (field) =>
            `${fieldLabel(field)} ${valueWords(field, form[field.key], formatter, people)}`,
        );
      const who = applicant === undefined ? [] : [people.nameOf('user', applicant)];
      return [...who, ...values, ...(deciding.length > MOST_FIELDS ? ['…'] : [])].join(' · ');
    };
  }, [fields, edges, formatter, people]);
}
