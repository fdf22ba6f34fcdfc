import { ToggleGroup } from 'radix-ui';
import type { Choice } from './inputs.tsx';

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(this: void, value: Value): void;
  disabled?: boolean;
}

/** A few choices side by side, of which one is on. */
export function Segmented<Value extends string>({
  label,
  value,
  choices,
  onChange,
  disabled,
}: SegmentedProps<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      role="radiogroup"
      className="afd-segmented"
      aria-label={label}
      value={value}
      disabled={disabled}
      onValueChange={(next) => next && onChange(next as Value)}
    >
      {choices.map((choice) => (
        <ToggleGroup.Item key={choice.value} value={choice.value} disabled={choice.disabled}>
          {choice.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
