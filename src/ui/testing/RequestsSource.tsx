import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { fieldLabel } from '../../core/model/field.ts';
import { Button } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { testingMessages } from './messages.ts';

/** Where past requests are pasted or opened. */
export function RequestsSource({
  onSource,
}: {
  onSource(this: void, source: File | string): void;
}) {
  const t = useText(testingMessages);
  const fields = useDesigner((state) => state.validated.form) ?? [];
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const columns = [...fields.slice(0, 6).map(fieldLabel), ...(fields.length > 6 ? ['…'] : [])];
  return (
    <>
      <p className="afd-hint">{t('testing.requests-hint')}</p>
      <textarea
        className="afd-input afd-requests-paste"
        rows={4}
        spellCheck={false}
        aria-label={t('testing.paste')}
        placeholder={`${t('testing.paste')}\n${[...columns, 'applicant'].join(', ')}`}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={(event) => {
          // A text box takes many seconds to lay out a large table, so a table never enters it.
          const pasted = event.clipboardData.getData('text/plain');
          if (!pasted.trim().includes('\n') && pasted.length < 1000) return;
          event.preventDefault();
          onSource(text.trim() ? `${text.trimEnd()}\n${pasted}` : pasted);
        }}
      />
      <div className="afd-row">
        <Button icon={FileUp} className="afd-grow" onClick={() => picker.current?.click()}>
          {t('testing.open-file')}
        </Button>
        {text.trim() && (
          <Button variant="primary" onClick={() => onSource(text)}>
            {t('testing.run-rows')}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.json"
        onChange={({ target }) => target.files?.[0] && onSource(target.files[0])}
      />
    </>
  );
}
