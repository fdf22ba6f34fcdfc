import { CheckCheck, FlaskConical } from 'lucide-react';
import { useMemo, type MouseEvent } from 'react';
import type { ScenarioReport } from '../../core/analysis/scenarios.ts';
import { Button } from '../controls/Button.tsx';
import { EmptyState } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { Entries } from './Entry.tsx';
import type { JobView } from './job.ts';
import { JobStatus } from './JobStatus.tsx';
import { markEdges } from './marks.ts';
import { testingMessages } from './messages.ts';
import { Part, usePaint } from './Part.tsx';
import { ScenarioRow } from './ScenarioRow.tsx';
import { useScenarioResults } from './use-checks.ts';

function Coverage({ report }: { report: ScenarioReport }) {
  const t = useText(testingMessages);
  const flow = useDesigner((state) => state.validated);
  const stage = useMemo(() => {
    const covered = new Set(report.coveredEdgeIds);
    const marks = markEdges(flow, 'done', (id) => ({ tone: covered.has(id) ? 'done' : 'missed' }));
    for (const { difference } of report.results) {
      if (difference?.edgeId) marks.edges.set(difference.edgeId, { tone: 'failed' });
      else if (difference?.nodeId) marks.nodes.set(difference.nodeId, { tone: 'failed' });
    }
    return { marks };
  }, [flow, report]);
  usePaint(stage);
  const count = report.coveredEdgeIds.length;
  const total = flow.edges.length;
  return (
    <div className="afd-stack-tight">
      <span className="afd-meter" data-tone="success">
        <span style={{ width: `${(100 * count) / total}%` }} />
      </span>
      <p className="afd-hint">
        {t(count === total ? 'testing.covers-all' : 'testing.covers', { count, total })}
      </p>
    </div>
  );
}

/** One new step can change every route, and accepting dozens of results one by one is a chore. */
function AcceptAll({ report }: { report: ScenarioReport }) {
  const t = useText(testingMessages);
  const edit = useDesigner((state) => state.edit);
  const readOnly = useDesigner((state) => state.readOnly);
  const news = new Map(
    report.results.flatMap(({ id, passed, actual }) => (!passed && actual ? [[id, actual]] : [])),
  );
  if (readOnly || news.size < 2) return null;
  function accept(event: MouseEvent) {
    event.currentTarget.closest('details')?.querySelector('summary')?.focus();
    edit((flow) => ({
      ...flow,
      scenarios: flow.scenarios?.map((each) => ({
        ...each,
        expected: news.get(each.id) ?? each.expected,
      })),
    }));
  }
  return (
    <Button icon={CheckCheck} onClick={accept}>
      {t('testing.accept-all', { count: news.size })}
    </Button>
  );
}

function NoScenarios() {
  const t = useText(testingMessages);
  const { choices } = useBench();
  return (
    <EmptyState
      icon={FlaskConical}
      title={t('testing.no-scenarios')}
      action={
        <Button small onClick={() => choices.setState({ openPart: 'samples' })}>
          {t('testing.from-samples')}
        </Button>
      }
    >
      {t('testing.no-scenarios-hint')}
    </EmptyState>
  );
}

function ScenarioList({ job }: { job: JobView<ScenarioReport> }) {
  const t = useText(testingMessages);
  const scenarios = useDesigner((state) => state.flow.scenarios) ?? [];
  if (scenarios.length === 0) return <NoScenarios />;
  const results = new Map(job.value?.results.map((result) => [result.id, result]));
  // A failure must never hide behind "Show more".
  const lastFailure = scenarios.findLastIndex(({ id }) => results.get(id)?.passed === false);
  return (
    <>
      <Entries>
        <Some items={scenarios} first={Math.max(30, lastFailure + 1)}>
          {(scenario) => (
            <ScenarioRow key={scenario.id} scenario={scenario} result={results.get(scenario.id)} />
          )}
        </Some>
      </Entries>
      {job.value && <AcceptAll report={job.value} />}
      <JobStatus job={job} label={t('testing.running-scenarios')} />
      {job.value && <Coverage report={job.value} />}
    </>
  );
}

export function ScenariosPart() {
  const t = useText(testingMessages);
  const job = useScenarioResults();
  const results = job.value?.results ?? [];
  const failed = results.filter(({ passed }) => !passed).length;
  const summary =
    failed > 0
      ? t('testing.count-failed', { count: failed, total: results.length })
      : t('testing.count-passed', { count: results.length });
  return (
    <Part
      name="scenarios"
      summary={results.length > 0 && summary}
      tone={failed > 0 ? 'error' : 'success'}
    >
      <ScenarioList job={job} />
    </Part>
  );
}
