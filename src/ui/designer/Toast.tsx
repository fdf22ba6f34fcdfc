import { X } from 'lucide-react';
import { useEffect } from 'react';
import { Button, IconButton } from '../controls/Button.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { designerMessages } from './messages.ts';

const READING_TIME_MS = 6000;

/** A short word on what just happened. An error stays until it is dismissed. */
export function Toast() {
  const t = useText(designerMessages);
  const { announce } = useHost();
  const store = useDesignerStore();
  const toast = useDesigner((state) => state.toast);
  useEffect(() => {
    if (!toast) return undefined;
    announce(toast.text);
    if (toast.tone === 'error') return undefined;
    const timer = setTimeout(() => store.setState({ toast: undefined }), READING_TIME_MS);
    return () => clearTimeout(timer);
  }, [toast, store, announce]);
  if (!toast) return null;
  const { action } = toast;
  const dismiss = () => store.setState({ toast: undefined });
  return (
    <div className="afd-toast" data-tone={toast.tone}>
      <span className="afd-grow">{toast.text}</span>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton small icon={X} label={t('designer.dismiss')} onClick={dismiss} />
    </div>
  );
}
