import { Play } from 'lucide-react';
import type { ReactNode } from 'react';

interface EntryProps {
  /** An icon or a badge. */
  lead?: ReactNode;
  tone?: 'success' | 'warning' | 'error' | 'info';
  title: ReactNode;
  detail?: ReactNode;
  /** Makes the whole entry a button. */
  onOpen?(this: void): void;
  /** Says that `onOpen` goes to the simulator. */
  tryLabel?: string;
}

/** One line of a list of results. */
export function Entry({ lead, tone, title, detail, onOpen, tryLabel }: EntryProps) {
  const content = (
    <>
      {lead}
      <span className="afd-entry-text">
        <span>{title}</span>
        {detail && <span className="afd-hint">{detail}</span>}
      </span>
    </>
  );
  return onOpen ? (
    <button type="button" className="afd-entry" data-tone={tone} title={tryLabel} onClick={onOpen}>
      {content}
      {tryLabel && <Play className="afd-entry-try" aria-hidden />}
    </button>
  ) : (
    <div className="afd-entry" data-tone={tone}>
      {content}
    </div>
  );
}

/** A titled list of entries. */
export function Entries({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="afd-entries" role="group" aria-label={title}>
      {title && <span className="afd-label">{title}</span>}
      {children}
    </div>
  );
}
