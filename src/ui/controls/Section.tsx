import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** A few words on what is inside, shown beside the title. */
  summary?: ReactNode;
  /** Opens it whenever this turns true; the user can still close it. */
  open?: boolean;
  /** With it, the caller decides: the section is open exactly while `open` is true. */
  onOpenChange?(this: void, isOpen: boolean): void;
  children: ReactNode;
}

/** A part of a panel that folds away. Its content is mounted only while it is open. */
export function Section({ title, summary, open = false, onOpenChange, children }: SectionProps) {
  const [state, setState] = useState({ asked: open, isOpen: open });
  if (state.asked !== open) setState({ asked: open, isOpen: open || state.isOpen });
  const isOpen = onOpenChange ? open : state.isOpen;
  const toggle = onOpenChange ?? ((opens: boolean) => setState({ asked: open, isOpen: opens }));
  return (
    <details
      className="afd-section"
      open={isOpen}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight aria-hidden />
        <span>{title}</span>
        <span className="afd-section-summary">{summary}</span>
      </summary>
      {isOpen && <div className="afd-stack">{children}</div>}
    </details>
  );
}
