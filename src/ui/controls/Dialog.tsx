import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { focusHome } from '../host/focus-home.ts';
import { useText } from '../locales/locale.ts';
import { IconButton } from './Button.tsx';
import { useFloating } from './floating.ts';
import { controlMessages } from './messages.ts';

interface DialogProps {
  title: string;
  onClose(this: void): void;
  /** The buttons at the foot, the main one last. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Covers the component, not the host's page. It is open for as long as it is mounted. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  const t = useText(controlMessages);
  const { container } = useFloating();
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal container={container}>
        <div className="afd-backdrop">
          <Radix.Content
            className="afd-dialog"
            data-wide={wide || undefined}
            aria-describedby={undefined}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body)
                opener.focus();
              else focusHome(container);
            }}
          >
            <Radix.Title className="afd-dialog-title">{title}</Radix.Title>
            <div className="afd-dialog-body afd-stack">{children}</div>
            {actions && <div className="afd-dialog-actions">{actions}</div>}
            <IconButton
              className="afd-dialog-close"
              icon={X}
              label={t('control.close')}
              onClick={onClose}
            />
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
