import { useState } from 'react';
import { addressOf } from '../../core/analysis/moves.ts';
import type { Wait } from '../../core/model/instance.ts';
import { Button } from '../controls/Button.tsx';
import { TextInput } from '../controls/inputs.tsx';
import { useText } from '../locales/locale.ts';
import { elapsedWords } from '../timeline/time-words.ts';
import { useActing } from './acting.ts';
import { simulatorMessages } from './messages.ts';
import { StepCard, useStepForm } from './StepCard.tsx';

/** An automatic action or a wait, which the reader answers in the host's place. */
export function WaitCard({ wait }: { wait: Wait }) {
  const t = useText(simulatorMessages);
  const { chronicle, now, act } = useActing();
  const [message, setMessage] = useState('');
  const { inputs, edits } = useStepForm(wait);
  const { kind, attempt, dueAt } = wait;
  const answer = (type: 'complete' | 'fail') =>
    act({
      type,
      ...addressOf(wait),
      ...(edits && { form: edits }),
      ...(message.trim() && { message }),
    });
  const summary = [
    attempt > 1 && t('simulator.attempt', { attempt }),
    dueAt !== undefined &&
      t('simulator.time-left', { duration: elapsedWords(dueAt - now, chronicle.formatter.locale) }),
  ];
  return (
    <StepCard place={wait} summary={summary.filter(Boolean).join(' · ')}>
      {(kind === 'ACTION' || wait.event) && inputs}
      {kind === 'ACTION' && (
        <>
          <TextInput
            aria-label={t('simulator.message')}
            placeholder={t('simulator.message')}
            value={message}
            onChange={setMessage}
          />
          <div className="afd-row">
            <Button small className="afd-approve" onClick={() => answer('complete')}>
              {t('simulator.complete')}
            </Button>
            <Button small className="afd-reject" onClick={() => answer('fail')}>
              {t('simulator.fail')}
            </Button>
          </div>
        </>
      )}
      {wait.event && (
        <Button small onClick={() => answer('complete')}>
          {t('simulator.event')}
        </Button>
      )}
    </StepCard>
  );
}
