import { useRef, useState } from 'react';
import { withNextVersion } from '../../core/format/behaviour.ts';
import { causeOf } from '../controls/status.tsx';
import type { FlowDesignerProps } from '../designer/props.ts';
import { useLatest } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { publishMessages } from './messages.ts';

export type OnPublish = NonNullable<FlowDesignerProps['onPublish']>;
export type Publishing = ReturnType<typeof usePublishing>;

/** The state of publishing. It outlives the dialog, so closing and reopening cannot publish twice. */
export function usePublishing(onPublish: OnPublish) {
  const t = useText(publishMessages);
  const store = useDesignerStore();
  const [isOpen, setOpen] = useState(false);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const sending = useRef(false);

  const fail = useLatest((error: unknown) => {
    const isWorded = typeof error === 'object' && error && 'message' in error;
    const text = t('publish.failed', { cause: causeOf(isWorded ? error.message : error) });
    if (isOpen) setFailure(text);
    else store.setState({ toast: { text, tone: 'error' } });
  });

  async function send() {
    const { validate, flow, published } = store.getState();
    // The host may have changed the flow since the dialog opened.
    if (sending.current || validate().some(({ severity }) => severity === 'error')) return;
    const next = withNextVersion(flow, published);
    sending.current = true;
    setSending(true);
    setFailure(undefined);
    try {
      await onPublish(next);
      setOpen(false);
      store.setState({ toast: { text: t('publish.done', { version: String(next.version) }) } });
    } catch (error) {
      fail(error);
    } finally {
      sending.current = false;
      setSending(false);
    }
  }

  function open() {
    store.getState().validate();
    setFailure(undefined);
    setOpen(true);
  }
  return { isOpen, isSending, failure, open, send, close: () => setOpen(false) };
}
