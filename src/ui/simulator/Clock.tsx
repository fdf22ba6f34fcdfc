import { Clock3 } from 'lucide-react';
import { Button } from '../controls/Button.tsx';
import { TIME_UNITS } from '../locales/duration.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { elapsedWords } from '../timeline/time-words.ts';
import { useActing } from './acting.ts';
import { simulatorMessages } from './messages.ts';

/** Lets time pass, for as long as a timer is running. */
export function Clock() {
  const t = useText(simulatorMessages);
  const { locale } = useFormatter();
  const {
    instance: { nextDueAt },
    now,
    act,
  } = useActing();
  if (nextDueAt === undefined) return null;
  const moveTo = (after: number) => act({ type: 'tick', after });
  return (
    <div className="afd-clock" role="group" aria-label={t('simulator.clock')}>
      <Clock3 aria-hidden />
      <p className="afd-hint">
        {now > 0
          ? t('simulator.elapsed', { duration: elapsedWords(now, locale) })
          : t('simulator.just-submitted')}
        {' · '}
        {t('simulator.due', { duration: elapsedWords(nextDueAt - now, locale) })}
      </p>
      <div className="afd-row">
        {(['hour', 'day'] as const).map((unit) => (
          <Button key={unit} small onClick={() => moveTo(now + TIME_UNITS[unit] * 1000)}>
            {t(`simulator.${unit}`)}
          </Button>
        ))}
        <Button small onClick={() => moveTo(nextDueAt)}>
          {t('simulator.to-timer')}
        </Button>
      </div>
    </div>
  );
}
