import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** A few words on what is inside, shown beside the title. */
  summary?: ReactNode;
  /** Opens it whenever this turns true; the user can still close it. */
  open?: boolean;
  children: ReactNode;
}

/** A part of a panel that folds away. Its content is mounted only while it is open. */
export function Section({ title, summary, open = false, children }: SectionProps) {
  const [state, setState] = useState({ asked: open, isOpen: open });
  if (state.asked !== open) setState({ asked: open, isOpen: open || state.isOpen });
  return (
    <details
      className="afd-section"
      open={state.isOpen}
      onToggle={(event) => setState({ asked: open, isOpen: event.currentTarget.open })}
    >
      <summary>
        <ChevronRight aria-hidden />
        <span>{title}</span>
        <span className="afd-section-summary">{summary}</span>
      </summary>
      {state.isOpen && <div className="afd-stack">{children}</div>}
    </details>
  );
}
