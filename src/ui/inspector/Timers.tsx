import { Plus, X } from 'lucide-react';
import type { Timer } from '../../core/model/node.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/inputs.tsx';
import { TIME_UNITS } from '../locales/duration.ts';
import { useText } from '../locales/locale.ts';
import { DurationInput } from './DurationInput.tsx';
import type { UpdateNode } from './kinds/kind-props.ts';
import { inspectorMessages } from './messages.ts';
import { Setting, SettingSection } from './Setting.tsx';

const ACTIONS: Timer['do'][] = ['REMIND', 'ESCALATE', 'APPROVE', 'REJECT'];
const REMINDER: Timer = { afterSeconds: 24 * TIME_UNITS.hour, do: 'REMIND' };
const PRESET: Timer[] = [REMINDER, { afterSeconds: 72 * TIME_UNITS.hour, do: 'ESCALATE' }];

export function Timers({
  timers = [],
  update,
}: {
  timers: Timer[] | undefined;
  update: UpdateNode;
}) {
  const t = useText(inspectorMessages);
  const set = (next: Timer[], typedIn?: string) =>
    update({ timers: next.length > 0 ? next : undefined }, typedIn);
  const count = timers.length;
  return (
    <SettingSection
      title={t('inspector.timers')}
      names={['timers']}
      summary={t(count ? 'inspector.changed' : 'inspector.timers-off', { count })}
    >
      <Setting name="timers" label={t('inspector.timers-label')} hint={t('inspector.timers-hint')}>
        {timers.map((timer, index) => (
          <div key={index} className="afd-timer">
            <Select
              aria-label={t('inspector.timer-do', { number: index + 1 })}
              value={timer.do}
              choices={ACTIONS.map((value) => ({ value, label: t(`inspector.timer.${value}`) }))}
              onChange={(action) => set(timers.with(index, { ...timer, do: action }))}
            />
            <DurationInput
              aria-label={t('inspector.timer-after', { number: index + 1 })}
              seconds={timer.afterSeconds}
              onChange={(afterSeconds = 0) =>
                set(timers.with(index, { ...timer, afterSeconds }), `timer ${index}`)
              }
            />
            <IconButton
              small
              icon={X}
              label={t('inspector.timer-remove', { number: index + 1 })}
              onClick={() => set(timers.toSpliced(index, 1))}
            />
          </div>
        ))}
        {count === 0 && <Button onClick={() => set(PRESET)}>{t('inspector.timers-preset')}</Button>}
        <Button
          small
          variant="quiet"
          className="afd-add"
          icon={Plus}
          onClick={() => set([...timers, REMINDER])}
        >
          {t('inspector.timer-add')}
        </Button>
      </Setting>
    </SettingSection>
  );
}
