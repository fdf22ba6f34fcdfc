import { serializeFlow } from '../../core/format/serialize.ts';
import { Button } from '../controls/Button.tsx';
import { download } from '../controls/download.ts';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { designerMessages } from './messages.ts';

/** Downloads the draft as it is, with no code that would have to be fetched first. */
export function SaveCopy() {
  const t = useText(designerMessages);
  const store = useDesignerStore();
  function save() {
    const { flow } = store.getState();
    download(`${flow.code.trim() || 'flow'}-draft.json`, serializeFlow(flow), 'application/json');
  }
  return (
    <Button small onClick={save}>
      {t('designer.save-copy')}
    </Button>
  );
}
