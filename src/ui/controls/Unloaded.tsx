import { createContext, useContext, type ReactNode } from 'react';
import { useText } from '../locales/locale.ts';
import { Button } from './Button.tsx';
import { controlMessages } from './messages.ts';
import { causeOf, Notice } from './status.tsx';

/** A button that saves what a reload of the page would lose, where there is such a thing. */
export const RescueContext = createContext<ReactNode>(undefined);

interface UnloadedProps {
  error: unknown;
  isRepeated: boolean;
  onRetry(this: void): void;
}

/**
 * Code that could not be fetched. Trying again cannot help after a deployment has removed the file,
 * nor in a browser that remembers failed imports, so a second failure points to a reload.
 */
export function Unloaded({ error, isRepeated, onRetry }: UnloadedProps) {
  const t = useText(controlMessages);
  const rescue = useContext(RescueContext);
  return (
    <Notice
      tone="error"
      role="alert"
      action={
        <div className="afd-row">
          <Button small onClick={onRetry}>
            {t('control.retry')}
          </Button>
          {isRepeated && rescue}
        </div>
      }
    >
      <p>
        {t(
          !isRepeated ? 'control.unloaded' : rescue ? 'control.save-and-reload' : 'control.reload',
        )}
      </p>
      <p className="afd-hint">{causeOf(error)}</p>
    </Notice>
  );
}
