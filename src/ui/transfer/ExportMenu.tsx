import { Download, FileCode, FileJson, Image, Server, Shapes } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Note } from '../../convert/note.ts';
import type { ExportRefusal } from '../../convert/refuse-export.ts';
import { withNextVersion } from '../../core/format/behaviour.ts';
import type { Refusal, Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useImageExport } from '../canvas/use-image-export.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { download } from '../controls/download.ts';
import { Menu, MenuItem, MenuSeparator } from '../controls/Menu.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { exportText } from './export-text.ts';
import { Findings, Notes } from './Findings.tsx';
import { transferMessages } from './messages.ts';

const FORMATS = {
  json: { icon: FileJson, ending: '.json' },
  gowind: { icon: Server, ending: '.gowind.json' },
  bpmn: { icon: FileCode, ending: '.bpmn' },
  svg: { icon: Shapes, ending: '.svg' },
  png: { icon: Image, ending: '.png' },
};

type Format = keyof typeof FORMATS;
type Made = Result<{ blob: Blob; notes?: Note[] }, Partial<ExportRefusal>>;
type Outcome =
  | { format: Format; error: Refusal<Partial<ExportRefusal>> }
  | { file: string; flow: Flow; notes: Note[] };

function Refused({
  error,
  onRetry,
  onClose,
}: {
  error: Refusal<Partial<ExportRefusal>>;
  onRetry(this: void): void;
  onClose(this: void): void;
}) {
  const t = useText(transferMessages);
  const formatter = useFormatter();
  const causes = error.issues?.filter(({ consequence }) => !consequence);
  const issues = causes?.length ? causes : error.issues;
  const retry = (
    <Button small onClick={onRetry}>
      {t('transfer.retry')}
    </Button>
  );
  return (
    <Dialog title={t('transfer.not-exported')} onClose={onClose}>
      <div>
        <Notice tone="error" role="alert" action={!issues && retry}>
          {issues ? t('transfer.mend', { count: issues.length }) : formatter.translate(error)}
        </Notice>
        {issues && <Findings items={issues} onLeave={onClose} />}
      </div>
    </Dialog>
  );
}

/** The Export button with its formats, and the dialog for a refusal or for notes. */
export function ExportMenu() {
  const t = useText(transferMessages);
  const store = useDesignerStore();
  const exportImage = useImageExport();
  const [outcome, setOutcome] = useState<Outcome>();
  const slow = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(slow.current), []);
  const close = () => setOutcome(undefined);

  async function make(flow: Flow, format: Format): Promise<Made> {
    if (format === 'svg' || format === 'png') return exportImage(flow, format);
    const made = await exportText(flow, format);
    const type = format === 'bpmn' ? 'application/xml' : 'application/json';
    return made.ok ? { ok: true, blob: new Blob([made.text], { type }), notes: made.notes } : made;
  }

  async function save(format: Format) {
    close();
    const { flow: draft, published } = store.getState();
    const flow = withNextVersion(draft, published);
    clearTimeout(slow.current);
    slow.current = setTimeout(
      () => store.setState({ toast: { text: t('transfer.exporting') } }),
      400,
    );
    const made = await make(flow, format);
    clearTimeout(slow.current);
    store.setState({ toast: undefined });
    if (!made.ok) return setOutcome({ format, error: made.error });
    const file = `${flow.code.trim() || 'flow'}-v${flow.version}${FORMATS[format].ending}`;
    download(file, made.blob);
    if (made.notes?.length) setOutcome({ file, flow, notes: made.notes });
    else store.setState({ toast: { text: t('transfer.exported', { file }) } });
  }

  const item = (format: Format) => (
    <MenuItem
      key={format}
      icon={FORMATS[format].icon}
      aside={FORMATS[format].ending.split('.').at(-1)?.toUpperCase()}
      onSelect={() => void save(format)}
    >
      {t(`transfer.as.${format}`)}
    </MenuItem>
  );
  return (
    <>
      <Menu
        trigger={
          <Button variant="quiet" icon={Download} aria-label={t('transfer.export')}>
            <span className="afd-wide-only">{t('transfer.export')}</span>
          </Button>
        }
      >
        {(['json', 'gowind', 'bpmn'] as const).map(item)}
        <MenuSeparator />
        {(['svg', 'png'] as const).map(item)}
      </Menu>
      {outcome && 'error' in outcome && (
        <Refused error={outcome.error} onRetry={() => void save(outcome.format)} onClose={close} />
      )}
      {outcome && 'notes' in outcome && (
        <Dialog
          title={t('transfer.exported', { file: outcome.file })}
          onClose={close}
          actions={
            <Button variant="primary" onClick={close}>
              {t('transfer.done')}
            </Button>
          }
        >
          <Notes
            notes={outcome.notes}
            flow={outcome.flow}
            warning="transfer.differs"
            onLeave={close}
          />
        </Dialog>
      )}
    </>
  );
}
