import type { ScenarioReport } from '../../core/analysis/scenarios.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { TONE_ICONS } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { Entries, Entry } from '../testing/Entry.tsx';
import type { JobView } from '../testing/job.ts';
import { JobStatus } from '../testing/JobStatus.tsx';
import { testingMessages } from '../testing/messages.ts';
import { reviewMessages } from './review-messages.ts';

/** Closes the dialog, and then goes where `action` leads. */
export type Leave = (action: () => void) => void;

function lookOf(tone: keyof typeof TONE_ICONS) {
  const Icon = TONE_ICONS[tone];
  return { tone, lead: <Icon aria-hidden /> };
}

export function IssueLinks({ issues, leave }: { issues: readonly Issue[]; leave: Leave }) {
  const formatter = useFormatter();
  const goTo = useDesigner((state) => state.goTo);
  return (
    <Some items={issues}>
      {(issue, index) => (
        <Entry
          key={index}
          {...lookOf(issue.severity)}
          title={formatter.translate(issue)}
          onOpen={() => leave(() => goTo(issue))}
        />
      )}
    </Some>
  );
}

/** The warnings and scenario results of a flow that has no errors. */
export function Readiness({ job, leave }: { job: JobView<ScenarioReport>; leave: Leave }) {
  const t = useText(reviewMessages);
  const testing = useText(testingMessages);
  const formatter = useFormatter();
  const store = useDesignerStore();
  const warnings = useDesigner((state) => state.problems.shown);
  const results = job.value?.results;
  const failed = results?.filter(({ passed }) => !passed) ?? [];

  function open(id: string) {
    const { flow, simulate } = store.getState();
    const { applicant, form, moves } = flow.scenarios!.find((each) => each.id === id)!;
    simulate({ applicant, form, moves });
  }
  return (
    <Entries title={t('publish.checks')}>
      <Entry {...lookOf('success')} title={t('publish.no-errors')} />
      <IssueLinks issues={warnings} leave={leave} />
      <JobStatus job={job} label={testing('testing.running-scenarios')} />
      {results?.length === 0 && <Entry {...lookOf('info')} title={t('publish.no-scenarios')} />}
      {!!results?.length && failed.length === 0 && (
        <Entry {...lookOf('success')} title={t('publish.passing', { count: results.length })} />
      )}
      <Some items={failed}>
        {({ id, name, difference }) => (
          <Entry
            key={id}
            {...lookOf('error')}
            title={t('publish.failing', { name })}
            detail={difference && formatter.translate(difference)}
            onOpen={() => leave(() => open(id))}
            tryLabel={testing('testing.open')}
          />
        )}
      </Some>
    </Entries>
  );
}
