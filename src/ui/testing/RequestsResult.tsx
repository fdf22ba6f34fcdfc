import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { download } from '../controls/download.ts';
import { Failed, Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { Entries, Entry } from './Entry.tsx';
import { markEdges } from './marks.ts';
import { testingMessages } from './messages.ts';
import { usePaint } from './Part.tsx';
import type { RequestsReport } from './run-requests.ts';
import { usePeople } from './use-people.ts';

function DownloadResult({ report }: { report: RequestsReport }) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const { fetchName } = usePeople();
  const { code, form = [] } = useDesigner((state) => state.validated);
  const [state, setState] = useState<'writing' | { error: unknown }>();
  async function write() {
    if (state === 'writing') return;
    setState('writing');
    try {
      const { requestsCsv } = await import('./requests-csv.ts');
      download(`${code}-results.csv`, await requestsCsv(report, form, formatter, fetchName));
      setState(undefined);
    } catch (error) {
      setState({ error });
    }
  }
  if (typeof state === 'object') return <Failed error={state.error} onRetry={() => void write()} />;
  return (
    <Button icon={Download} aria-disabled={state === 'writing'} onClick={() => void write()}>
      {t(state === 'writing' ? 'testing.writing' : 'testing.download')}
    </Button>
  );
}

/** Where past requests went: totals, the rows that fail, and each approver's load. */
export function RequestsResult({ report }: { report: RequestsReport }) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const { nameOf } = usePeople();
  const flow = useDesigner((state) => state.validated);
  const simulate = useDesigner((state) => state.simulate);
  const { read, run, failures, failedCount, remarks } = report;
  const stage = useMemo(() => {
    const counts = new Map(Object.entries(run.edgeCounts));
    const marks = markEdges(flow, 'route', (id) => {
      const count = counts.get(id) ?? 0;
      return { tone: count > 0 ? 'route' : 'missed', note: formatter.show(count) };
    });
    for (const { nodeId } of run.failures) if (nodeId) marks.nodes.set(nodeId, { tone: 'failed' });
    return { marks };
  }, [flow, run, formatter]);
  usePaint(stage);

  const totals = [
    ['approved', run.approved, undefined],
    ['rejected', run.rejected, undefined],
    ['failing', failedCount, failedCount > 0 ? 'error' : undefined],
  ] as const;
  const open = (index: number) =>
    simulate({ applicant: read.applicants[index], form: read.forms[index]! });
  return (
    <>
      <dl className="afd-totals">
        {totals.map(([name, count, tone]) => (
          <div key={name} data-tone={tone}>
            <dt className="afd-hint">{t(`testing.${name}`)}</dt>
            <dd>{formatter.show(count)}</dd>
          </div>
        ))}
      </dl>
      <Some items={remarks}>
        {(remark, index) => (
          <Notice key={index} tone="warning">
            {formatter.translate(remark)}
          </Notice>
        )}
      </Some>
      {remarks.length === 0 && read.ignoredColumns.length > 0 && (
        <p className="afd-hint">{t('testing.ignored', { columns: read.ignoredColumns })}</p>
      )}
      {failures.length > 0 && (
        <Entries title={t('testing.failing-rows')}>
          <Some items={failures} first={4}>
            {({ index, ...failure }, place) => (
              <Entry
                key={place}
                title={<small>{formatter.translate(failure)}</small>}
                onOpen={index === undefined ? undefined : () => open(index)}
                tryLabel={t('testing.open')}
              />
            )}
          </Some>
        </Entries>
      )}
      {run.load.length > 0 && (
        <Entries title={t('testing.load')}>
          <Some items={run.load}>
            {({ userId, tasks }) => (
              <div key={userId} className="afd-load">
                <span>{nameOf('user', userId)}</span>
                <span className="afd-meter" data-tone="info">
                  <span style={{ width: `${(100 * tasks) / run.load[0]!.tasks}%` }} />
                </span>
                <span>{formatter.show(tasks)}</span>
              </div>
            )}
          </Some>
        </Entries>
      )}
      <DownloadResult report={report} />
    </>
  );
}
