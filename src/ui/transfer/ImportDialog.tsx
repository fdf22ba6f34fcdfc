import { FileUp, Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Note } from '../../convert/note.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { Notes } from './Findings.tsx';
import { importSource } from './import-source.ts';
import { ImportSources, type FailedImport } from './ImportSources.tsx';
import { transferMessages } from './messages.ts';
import { useFileDrop } from './use-file-drop.ts';

type Phase =
  | { name: 'choosing' | 'reading'; failed?: FailedImport }
  | { name: 'imported'; flow: Flow; notes: Note[] };

const nameOf = (flow: Flow) => flow.name || flow.code;

/** The Import button with its dialog. It also takes a file dropped anywhere on the designer. */
export function ImportDialog() {
  const t = useText(transferMessages);
  const { root } = useHost();
  const store = useDesignerStore();
  const [phase, setPhase] = useState<Phase>();
  /** The import whose result is still wanted. Closing, or starting another, gives it up. */
  const wanted = useRef<AbortController>(undefined);
  useEffect(() => () => wanted.current?.abort(), []);

  function close() {
    wanted.current?.abort();
    setPhase(undefined);
  }

  async function start(source: File | string) {
    wanted.current?.abort();
    const { signal } = (wanted.current = new AbortController());
    setPhase({ name: 'reading' });
    const result = await importSource(source, signal);
    if (signal.aborted) return;
    if (!result.ok) return setPhase({ name: 'choosing', failed: { source, error: result.error } });
    const { flow, notes } = result;
    store.getState().replace(flow);
    if (notes.length > 0) return setPhase({ name: 'imported', flow, notes });
    setPhase(undefined);
    store.setState({ toast: { text: t('transfer.imported', { name: nameOf(flow) }) } });
  }

  const hovering = useFileDrop(([file, second]) => {
    if (second) store.setState({ toast: { text: t('transfer.one-file'), tone: 'error' } });
    else if (file) void start(file);
  });

  return (
    <>
      <Button
        variant="quiet"
        icon={Upload}
        aria-label={t('transfer.import')}
        onClick={() => setPhase({ name: 'choosing' })}
      >
        <span className="afd-wide-only">{t('transfer.import')}</span>
      </Button>
      {phase && phase.name !== 'imported' && (
        <ImportSources
          reading={phase.name === 'reading'}
          failed={phase.failed}
          onSource={(source) => void start(source)}
          onClose={close}
        />
      )}
      {phase?.name === 'imported' && (
        <Dialog
          title={t('transfer.imported-title', { name: nameOf(phase.flow) })}
          onClose={close}
          actions={
            <>
              <Button
                onClick={() => {
                  close();
                  store.getState().undo();
                }}
              >
                {t('transfer.undo-import')}
              </Button>
              <Button variant="primary" onClick={close}>
                {t('transfer.done')}
              </Button>
            </>
          }
        >
          <Notes
            notes={phase.notes}
            flow={phase.flow}
            warning="transfer.to-settle"
            onLeave={close}
          />
        </Dialog>
      )}
      {hovering &&
        root &&
        createPortal(
          <div className="afd-import-veil">
            <FileUp aria-hidden />
            {t('transfer.drop-anywhere')}
          </div>,
          root,
        )}
    </>
  );
}
