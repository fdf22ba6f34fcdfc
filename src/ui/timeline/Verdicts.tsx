import { Check, Minus } from 'lucide-react';
import { useState } from 'react';
import { useText } from '../locales/locale.ts';
import type { Verdict } from './branch-reasons.ts';
import { reasonMessages } from './reason-messages.ts';

const MOST_PASSED_BY = 4;

/** The conditions of one gateway, each as the reason for taking its branch or for passing it by. */
export function Verdicts({ verdicts }: { verdicts: readonly Verdict[] }) {
  const t = useText(reasonMessages);
  const [showsAll, setShowsAll] = useState(false);
  const passedBy = verdicts.filter(({ holds }) => !holds).length;
  const isFolded = passedBy > MOST_PASSED_BY && !showsAll;
  return (
    <ul className="afd-verdicts">
      {passedBy > MOST_PASSED_BY && (
        <li>
          <Minus aria-hidden />
          <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {t('why.passed-by', { count: passedBy })}
          </button>
        </li>
      )}
      {verdicts
        .filter(({ holds }) => holds || !isFolded)
        .map(({ edgeId, holds, text }) => {
          const Icon = holds ? Check : Minus;
          return (
            <li key={edgeId} data-holds={holds}>
              <Icon role="img" aria-label={t(holds ? 'why.taken' : 'why.not-taken')} />
              <span>{text}</span>
            </li>
          );
        })}
    </ul>
  );
}
