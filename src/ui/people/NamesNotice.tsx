import { useContext, useSyncExternalStore } from 'react';
import { Button } from '../controls/Button.tsx';
import { causeOf, Notice } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import { NameContext } from './names.ts';
import { pickerMessages } from './picker-messages.ts';

/** Says why ids stand where names should, for as long as they do. */
export function NamesNotice() {
  const t = useText(pickerMessages);
  const { subscribe, hasFailures, failure, retry } = useContext(NameContext);
  const thrown = useSyncExternalStore(subscribe, failure, failure);
  if (!useSyncExternalStore(subscribe, hasFailures, () => false)) return null;
  return (
    <div className="afd-names-notice">
      <Notice
        tone="warning"
        role="status"
        action={
          <Button small onClick={retry}>
            {t('picker.retry')}
          </Button>
        }
      >
        {thrown
          ? t('picker.names-failed-because', { cause: causeOf(thrown.error) })
          : t('picker.names-failed')}
      </Notice>
    </div>
  );
}
