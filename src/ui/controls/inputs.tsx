import {
  useState,
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type SelectHTMLAttributes,
} from 'react';
import { useText } from '../locales/locale.ts';
import { controlMessages } from './messages.ts';

type InputProps<Value> = Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> & {
  value: Value;
  onChange(this: void, value: Value): void;
};

/** Whether an input method is using this key. Safari reports the closing Enter only by its code. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}

export function TextInput({ onChange, className = '', ...rest }: InputProps<string>) {
  return (
    <input
      autoComplete="off"
      {...rest}
      className={`afd-input ${className}`}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** Keeps what is typed to itself until Enter or blur, for values that must not change half-way. */
export function DraftInput({
  value,
  onChange,
  problemWith,
  ...rest
}: InputProps<string> & { problemWith?(this: void, text: string): string | undefined }) {
  const [draft, setDraft] = useState<string>();
  const problem = draft === undefined || draft === value ? undefined : problemWith?.(draft);
  function commit() {
    if (draft === undefined || problem) return;
    if (draft !== value) onChange(draft);
    setDraft(undefined);
  }
  return (
    <span className="afd-draft">
      <TextInput
        {...rest}
        value={draft ?? value}
        aria-invalid={problem ? true : rest['aria-invalid']}
        onChange={setDraft}
        onBlur={commit}
        onKeyDown={(event) => {
          if (isComposing(event)) return;
          if (event.key === 'Enter') commit();
          if (event.key === 'Escape') setDraft(undefined);
        }}
      />
      {problem && (
        <span className="afd-error" role="alert">
          {problem}
        </span>
      )}
    </span>
  );
}

export function readNumber(text: string): number | undefined {
  // Full-width digits come from Chinese input methods; commas count only where they group thousands.
  const plain = text.normalize('NFKC').trim();
  if (plain === '') return undefined;
  const isNumber = /^-?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)$/.test(plain);
  return isNumber ? Number(plain.replaceAll(',', '')) : Number.NaN;
}

/** Reports a number as it is typed. Text that is blank or no number is reported as undefined. */
export function NumberInput({ value, onChange, ...rest }: InputProps<number | undefined>) {
  const t = useText(controlMessages);
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  const text = typed && typed.value === value ? typed.text : String(value ?? '');
  const isWrong = text === typed?.text && Number.isNaN(readNumber(text));
  return (
    <TextInput
      inputMode="decimal"
      {...rest}
      value={text}
      aria-invalid={isWrong || rest['aria-invalid']}
      title={isWrong ? t('control.not-a-number') : rest.title}
      onChange={(next) => {
        const number = readNumber(next);
        const reported = Number.isFinite(number) ? number : undefined;
        setTyped({ text: next, value: reported });
        onChange(reported);
      }}
    />
  );
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value extends string> extends Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'value' | 'onChange'
> {
  value: Value | undefined;
  choices: readonly Choice<Value>[];
  onChange(this: void, value: Value): void;
  placeholder?: string;
}

export function Select<Value extends string>({
  value,
  choices,
  onChange,
  placeholder,
  className = '',
  ...rest
}: SelectProps<Value>) {
  const t = useText(controlMessages);
  const isListed = choices.some((choice) => choice.value === value);
  return (
    <select
      {...rest}
      className={`afd-input afd-select ${className}`}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {!isListed && (
        <option value={value ?? ''} disabled>
          {value || (placeholder ?? t('control.choose'))}
        </option>
      )}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value} disabled={choice.disabled}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

export function Checkbox({
  value,
  onChange,
  children,
  ...rest
}: InputProps<boolean> & { children?: ReactNode }) {
  return (
    <label className="afd-checkbox">
      <input
        {...rest}
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
