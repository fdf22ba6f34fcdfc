import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/locale.ts';
import { Button } from './Button.tsx';
import { controlMessages } from './messages.ts';

export const TONE_ICONS = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

interface NoticeProps {
  tone?: keyof typeof TONE_ICONS;
  action?: ReactNode;
  role?: 'alert' | 'status';
  children: ReactNode;
}

export function Notice({ tone = 'info', action, role, children }: NoticeProps) {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="afd-notice" data-tone={tone} role={role}>
      <Icon aria-hidden />
      <div className="afd-notice-body">
        <div>{children}</div>
        {action}
      </div>
    </div>
  );
}

/** Stands where there is nothing yet, and says what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="afd-empty">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children && <p className="afd-hint">{children}</p>}
      {action}
    </div>
  );
}

/** Long work. `fraction` is from 0 to 1, or left out when it is unknown. */
export function Progress({
  label,
  fraction,
  onCancel,
}: {
  label?: string;
  fraction?: number;
  onCancel?: () => void;
}) {
  const t = useText(controlMessages);
  return (
    <div className="afd-progress">
      <label>
        {label ?? t('control.loading')}
        <progress value={fraction} />
      </label>
      {onCancel && (
        <Button small onClick={onCancel}>
          {t('control.cancel')}
        </Button>
      )}
    </div>
  );
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Something threw or failed to load. */
export function Failed({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const t = useText(controlMessages);
  return (
    <Notice
      tone="error"
      role="alert"
      action={
        <Button small onClick={onRetry}>
          {t('control.retry')}
        </Button>
      }
    >
      {t('control.failed', { cause: causeOf(error) })}
    </Notice>
  );
}
