import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLatest } from '../../host/use-stable.ts';
import { useFormatter, useText } from '../../locales/locale.ts';
import type { ExpressionProps } from '../expression-props.ts';
import { ruleMessages } from '../messages.ts';
import { mountEditor } from './mount.ts';

export function MonacoBox({ value, scope, span, disabled = false, onChange }: ExpressionProps) {
  const t = useText(ruleMessages);
  const formatter = useFormatter();
  const host = useRef<HTMLDivElement>(null);
  const mounted = useRef<ReturnType<typeof mountEditor> | undefined>(undefined);
  const onType = useLatest(onChange);

  useLayoutEffect(() => {
    const editor = host.current ? mountEditor(host.current, onType) : undefined;
    mounted.current = editor;
    return () => editor?.dispose();
  }, [onType]);
  // A layout effect, so that an older value can never land on top of a newer keystroke.
  useLayoutEffect(() => {
    mounted.current?.show({ value, scope, formatter, disabled, label: t('rule.editor') });
  }, [value, scope, formatter, disabled, t]);
  useEffect(() => {
    if (span) mounted.current?.select(span);
  }, [span]);

  return (
    <>
      {/* `nokey` keeps the canvas's and the designer's shortcuts away from what is typed here. */}
      <div ref={host} className="afd-expression nokey" />
      {!disabled && <p className="afd-hint">{t('rule.editor-hint')}</p>}
    </>
  );
}
