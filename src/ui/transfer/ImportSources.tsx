import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Refusal } from '../../core/messages/result.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { Notice, Progress } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { NOT_LOADED } from './load-converter.ts';
import { transferMessages } from './messages.ts';

export interface FailedImport {
  source: File | string;
  error: Refusal;
}

interface ImportSourcesProps {
  reading: boolean;
  failed?: FailedImport;
  onSource(this: void, source: File | string): void;
  onClose(this: void): void;
}

/** The dialog in which a file is chosen or text is pasted. */
export function ImportSources({ reading, failed, onSource, onClose }: ImportSourcesProps) {
  const t = useText(transferMessages);
  const formatter = useFormatter();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const actions = (
    <Button variant="primary" disabled={!text.trim()} onClick={() => onSource(text)}>
      {t('transfer.import')}
    </Button>
  );
  return (
    <Dialog title={t('transfer.import-title')} onClose={onClose} actions={actions}>
      {failed && (
        <Notice
          tone="error"
          role="alert"
          action={
            failed.error.code === NOT_LOADED && (
              <Button small onClick={() => onSource(failed.source)}>
                {t('transfer.retry')}
              </Button>
            )
          }
        >
          <strong className="afd-import-refusal">
            {t('transfer.refused', {
              source: typeof failed.source === 'string' ? t('transfer.pasted') : failed.source.name,
            })}
          </strong>
          {formatter.translate(failed.error)}
        </Notice>
      )}
      <div className="afd-import-zone">
        <FileUp aria-hidden />
        <strong>{t('transfer.drop')}</strong>
        <span className="afd-hint">{t('transfer.formats')}</span>
        <Button onClick={() => picker.current?.click()}>{t('transfer.choose')}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label={t('transfer.choose')}
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            // Choosing the same file again, once it is mended, must count as a change.
            input.value = '';
            if (file) onSource(file);
          }}
        />
      </div>
      <Labelled label={t('transfer.paste')} hint={t('transfer.replaces')}>
        {(control) => (
          <textarea
            {...control}
            className="afd-input afd-import-text"
            rows={5}
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onPaste={(event) => {
              const [file] = event.clipboardData.files;
              if (!file) return;
              event.preventDefault();
              onSource(file);
            }}
          />
        )}
      </Labelled>
      {reading && <Progress label={t('transfer.reading')} onCancel={onClose} />}
    </Dialog>
  );
}
