import { useState } from 'react';
import { NumberInput, Select } from '../controls/inputs.tsx';
import type { ControlProps } from '../controls/Labelled.tsx';
import { naturalUnit, TIME_UNITS, type TimeUnit } from '../locales/duration.ts';
import { useText } from '../locales/locale.ts';
import { inspectorMessages } from './messages.ts';

interface DurationInputProps extends Partial<ControlProps> {
  seconds: number | undefined;
  onChange(this: void, seconds: number | undefined): void;
  'aria-label'?: string;
}

export function DurationInput({ seconds, onChange, ...control }: DurationInputProps) {
  const t = useText(inspectorMessages);
  // What was entered is kept, so that typing 24 hours does not turn into 1 day under the cursor.
  const [entered, setEntered] = useState<{ amount?: number; unit: TimeUnit; seconds?: number }>();
  const natural = seconds ? naturalUnit(seconds) : 'hour';
  const { amount, unit } =
    entered && (entered.seconds ?? 0) === (seconds ?? 0)
      ? entered
      : { amount: seconds && seconds / TIME_UNITS[natural], unit: natural };

  function enter(next: number | undefined, nextUnit: TimeUnit) {
    const total =
      next && Math.round(Math.min(next * TIME_UNITS[nextUnit], Number.MAX_SAFE_INTEGER));
    setEntered({ amount: next, unit: nextUnit, seconds: total });
    onChange(total);
  }

  return (
    <div className="afd-duration">
      <NumberInput {...control} value={amount} onChange={(next) => enter(next, unit)} />
      <Select
        aria-label={t('inspector.unit')}
        value={unit}
        choices={(Object.keys(TIME_UNITS) as TimeUnit[]).map((value) => ({
          value,
          label: t(`inspector.unit.${value}`),
        }))}
        onChange={(next) => enter(amount, next)}
      />
    </div>
  );
}
