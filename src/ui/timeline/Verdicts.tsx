import { Check, Minus } from 'lucide-react';
import { useText } from '../locales/locale.ts';
import type { Verdict } from './branch-reasons.ts';
import { reasonMessages } from './reason-messages.ts';

/** The conditions of one gateway, each as the reason for taking its branch or for passing it by. */
export function Verdicts({ verdicts }: { verdicts: readonly Verdict[] }) {
  const t = useText(reasonMessages);
  return (
    <ul className="afd-verdicts">
      {verdicts.map(({ edgeId, holds, text }) => {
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
