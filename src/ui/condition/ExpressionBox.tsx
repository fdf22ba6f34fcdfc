import { onUse } from '../controls/on-use.tsx';
import { useText } from '../locales/locale.ts';
import type { ExpressionProps } from './expression-props.ts';
import { ruleMessages } from './messages.ts';

function PlainBox({ value, disabled, onChange }: ExpressionProps) {
  const t = useText(ruleMessages);
  return (
    <textarea
      className="afd-input afd-expression-plain"
      aria-label={t('rule.editor')}
      rows={3}
      spellCheck={false}
      value={value}
      readOnly={disabled}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** Monaco, fetched when first shown. If it cannot be, a plain text box keeps the work going. */
export const ExpressionBox = onUse<ExpressionProps>(
  async () => (await import('./monaco/MonacoBox.tsx')).MonacoBox,
  (state, props, failed) =>
    failed ? (
      <>
        <PlainBox {...props} />
        {state}
      </>
    ) : (
      <div className="afd-expression afd-pad">{state}</div>
    ),
);
