import type { RefusalDetails } from '../../core/engine/types.ts';
import type { Refusal } from '../../core/messages/result.ts';
import { Button } from '../controls/Button.tsx';
import { controlMessages } from '../controls/messages.ts';
import { causeOf, Notice, Progress } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { routeMessages } from './messages.ts';
import type { Answer } from './use-answer.ts';

const MOST_PROBLEMS = 5;

/** Stands in for an answer that the directory is late with, or has failed to give. */
export function Unanswered({
  answer,
}: {
  answer: Pick<Answer<unknown>, 'failure' | 'waiting' | 'retry'>;
}) {
  const t = useText(routeMessages);
  const control = useText(controlMessages);
  const { failure, waiting, retry } = answer;
  if (!failure && waiting !== 'slow') return waiting && <Progress label={t('route.asking')} />;
  return (
    <Notice
      tone={failure ? 'error' : 'warning'}
      role="alert"
      action={
        <Button small onClick={retry}>
          {control('control.retry')}
        </Button>
      }
    >
      {failure ? t('route.failed', { cause: causeOf(failure.error) }) : t('route.slow')}
    </Notice>
  );
}

/** Why the engine would not take a request. An unfinished form is no alarm, and says what it lacks. */
export function Refused({ refusal }: { refusal: Refusal<RefusalDetails> }) {
  const t = useText(routeMessages);
  const formatter = useFormatter();
  const { problems } = refusal;
  if (!problems) return <Notice tone="error">{formatter.translate(refusal)}</Notice>;
  const isMissing = ({ messageKey, path }: (typeof problems)[number]) =>
    messageKey === 'form.required' && path.length === 1;
  const fields = problems.filter(isMissing).map(({ params }) => formatter.show(params!.field!));
  const wrong = problems.filter((problem) => !isMissing(problem)).slice(0, MOST_PROBLEMS);
  return (
    <Notice tone={wrong.length > 0 ? 'warning' : 'info'}>
      {fields.length > 0 && <p>{t('route.missing', { fields })}</p>}
      {wrong.map((problem, index) => (
        <p key={index}>{formatter.translate(problem)}</p>
      ))}
    </Notice>
  );
}
