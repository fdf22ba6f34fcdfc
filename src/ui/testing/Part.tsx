import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Boundary } from '../controls/Boundary.tsx';
import { Section } from '../controls/Section.tsx';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import type { DesignerState } from '../store/state.ts';
import { useBench, type PartName } from './bench.ts';
import { testingMessages } from './messages.ts';

export function useIsOpen(name: PartName): boolean {
  return useStore(useBench().choices, (choices) => choices.openPart === name);
}

/** Paints the canvas for as long as the caller is mounted. Memoise `stage`. */
export function usePaint(stage: DesignerState['stage']): void {
  const store = useDesignerStore();
  useEffect(() => {
    store.setState({ stage });
    return () => store.setState({ stage: undefined });
  }, [store, stage]);
}

interface PartProps {
  name: PartName;
  summary?: string | false;
  tone?: 'success' | 'warning' | 'error';
  children: ReactNode;
}

/** A section of the Test tab. One is open at a time, since the open one has the canvas. */
export function Part({ name, summary, tone, children }: PartProps) {
  const t = useText(testingMessages);
  const { choices } = useBench();
  const isOpen = useIsOpen(name);
  return (
    <Section
      title={t(`testing.${name}`)}
      summary={
        summary && (
          <span className="afd-badge" data-tone={tone}>
            {summary}
          </span>
        )
      }
      open={isOpen}
      onOpenChange={(opens) => {
        if (opens !== isOpen) choices.setState({ openPart: opens ? name : undefined });
      }}
    >
      <Boundary>{children}</Boundary>
    </Section>
  );
}
