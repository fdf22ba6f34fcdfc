import { createContext, useContext, type ComponentProps, type ReactNode } from 'react';
import type { Issue } from '../../core/validation/issue.ts';
import { Labelled } from '../controls/Labelled.tsx';
import { Section } from '../controls/Section.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter } from '../locales/locale.ts';
import { FixButton } from '../problems/FixButton.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { NO_ISSUES } from '../store/problems.ts';

/** The node, edge, field or flow whose settings are on show. */
export interface Subject {
  issues: readonly Issue[];
  /** Where the setting's name stands in an issue's `setting` path. */
  depth?: number;
  /** Just added, so what it lacks is an invitation and not yet a mistake. */
  isFresh?: boolean;
  /** The setting that the user asked to be taken to. */
  wanted?: string | number;
}

export const SubjectContext = createContext<Subject>({ issues: NO_ISSUES });

export function useIssuesAt(...names: (string | undefined)[]): readonly Issue[] {
  const { issues, depth = 0 } = useContext(SubjectContext);
  return issues.filter(({ setting }) => names.includes(setting?.[depth] as string | undefined));
}

const invites = (issue: Issue, isFresh?: boolean) =>
  isFresh || issue.messageKey === 'condition.unfinished';

export function IssueNotes({ issues }: { issues: readonly Issue[] }) {
  const { translate } = useFormatter();
  const { isFresh } = useContext(SubjectContext);
  return issues.slice(0, 5).map((issue, index) => (
    <Notice
      key={index}
      tone={invites(issue, isFresh) ? 'info' : issue.severity}
      action={<FixButton issue={issue} />}
    >
      {translate(issue)}
    </Notice>
  ));
}

/** A labelled control with the validator's word on the setting `name` beneath it. */
export function Setting({
  name,
  ...labelled
}: { name: string } & Omit<ComponentProps<typeof Labelled>, 'error'>) {
  const issues = useIssuesAt(name);
  const { isFresh } = useContext(SubjectContext);
  return (
    <div data-setting={name}>
      <Labelled
        {...labelled}
        error={issues.length > 0 && <IssueNotes issues={issues} />}
        invalid={issues.some((issue) => issue.severity === 'error' && !invites(issue, isFresh))}
      />
    </div>
  );
}

/** Settings that a read-only designer shows but does not let anyone change. */
export function Editable({ padded, children }: { padded?: boolean; children: ReactNode }) {
  const readOnly = useDesigner((state) => state.readOnly);
  return (
    <fieldset className={padded ? 'afd-stack afd-pad' : 'afd-stack'} disabled={readOnly}>
      {children}
    </fieldset>
  );
}

interface SettingSectionProps {
  title: string;
  summary?: string;
  /** The settings inside: a problem with one of them opens the section. */
  names: string[];
  children: ReactNode;
}

export function SettingSection({ names, children, ...section }: SettingSectionProps) {
  const issues = useIssuesAt(...names);
  const { wanted } = useContext(SubjectContext);
  return (
    <Section {...section} open={issues.length > 0 || names.includes(wanted as string)}>
      <Editable>{children}</Editable>
    </Section>
  );
}
