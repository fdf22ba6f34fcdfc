import { Users } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { dryRun } from '../../core/analysis/entry-points.ts';
import type { DryRunReport } from '../../core/analysis/types.ts';
import type { Mark } from '../canvas/marks.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { Entries, Entry } from './Entry.tsx';
import { useJob } from './job.ts';
import { JobStatus } from './JobStatus.tsx';
import { testingMessages } from './messages.ts';
import { Part, usePaint } from './Part.tsx';
import { useQuestion } from './question.ts';
import { useExampleWords } from './use-example-words.ts';

function Findings({ report: { findings, complete, applicantCount } }: { report: DryRunReport }) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const simulate = useDesigner((state) => state.simulate);
  const wordsOf = useExampleWords(useDesigner((state) => state.validated));
  const stage = useMemo(() => {
    const nodes = new Map<string, Mark>();
    for (const { step, applicants } of findings) {
      const note = t('testing.nobody-for', { count: applicants.length });
      if (step) nodes.set(step.path[0] ?? step.nodeId, { tone: 'failed', note });
    }
    return { marks: { nodes, edges: new Map() } };
  }, [findings, t]);
  usePaint(stage);
  const count = applicantCount;
  return (
    <>
      {findings.length === 0 && complete && count > 0 ? (
        <Notice tone="success">{t('testing.all-clear', { count })}</Notice>
      ) : (
        <p className="afd-hint">{t('testing.tried', { count })}</p>
      )}
      {!complete && <Notice tone="warning">{t('testing.dry-run-incomplete')}</Notice>}
      <Some items={findings}>
        {(finding, index) => (
          <Entries key={index}>
            <Notice tone="error">{formatter.translate(finding)}</Notice>
            <Some items={finding.applicants}>
              {({ applicant, name, form, moves }) => (
                <Entry
                  key={applicant}
                  title={name}
                  detail={wordsOf({ form })}
                  onOpen={() => simulate({ applicant, form, moves })}
                  tryLabel={t('testing.open')}
                />
              )}
            </Some>
          </Entries>
        )}
      </Some>
    </>
  );
}

export function DryRunPart() {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const bench = useBench();
  const flow = useDesigner((state) => state.validated);
  const { question, options } = useQuestion(flow);
  const { directory } = options;
  const asked = useStore(bench.choices, (choices) => choices.dryRunOf);
  const isWanted = shallow(asked, question);
  const job = useJob(
    bench.dryRun,
    question,
    (effort) => dryRun(flow, { ...options, ...effort, directory: directory! }),
    { isWanted },
  );
  const report = job.value?.ok ? job.value : undefined;
  const { size } = useMemo(
    () => new Set(report?.findings.flatMap((each) => each.applicants.map((one) => one.applicant))),
    [report],
  );
  const isClear = size === 0 && report?.complete && report.applicantCount > 0;
  const summary = size > 0 ? 'count-affected' : isClear ? 'count-clear' : 'incomplete';
  const start = () => (isWanted ? job.restart() : bench.choices.setState({ dryRunOf: question }));
  return (
    <Part
      name="dry-run"
      summary={report && t(`testing.${summary}`, { count: size })}
      tone={size > 0 ? 'error' : isClear ? 'success' : 'warning'}
    >
      {!report && <p className="afd-hint">{t('testing.dry-run-hint')}</p>}
      {!directory?.listUsers && <Notice>{t('testing.no-listing')}</Notice>}
      {asked && !isWanted && <Notice>{t('testing.outdated')}</Notice>}
      {isWanted && <JobStatus job={job} label={t('testing.trying')} />}
      {job.value?.ok === false && (
        <Notice tone="error" role="alert">
          {formatter.translate(job.value.error)}
        </Notice>
      )}
      {report && <Findings report={report} />}
      {directory?.listUsers && (!isWanted || job.status === 'done') && (
        <Button icon={Users} onClick={start}>
          {t(asked ? 'testing.again' : 'testing.start-dry-run')}
        </Button>
      )}
    </Part>
  );
}
