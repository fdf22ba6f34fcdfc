import { FileSpreadsheet, X } from 'lucide-react';
import { useMemo, useRef, type DragEvent } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/inputs.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { useJob } from './job.ts';
import { JobStatus } from './JobStatus.tsx';
import { testingMessages } from './messages.ts';
import { Part, useIsOpen } from './Part.tsx';
import { useQuestion } from './question.ts';
import { RequestsResult } from './RequestsResult.tsx';
import { RequestsSource } from './RequestsSource.tsx';

const READINGS = [
  { setting: 'decimalMark', values: { '.': 'testing.point', ',': 'testing.comma' } },
  {
    setting: 'dateOrder',
    values: { 'day-first': 'testing.day-first', 'month-first': 'testing.month-first' },
  },
] as const;

/** Asks how to read what the file leaves open. An answered question stays, so it can be changed. */
function ReadingChoices({ open }: { open?: ReadonlySet<string | undefined> }) {
  const t = useText(testingMessages);
  const { choices } = useBench();
  const reading = useStore(choices, (state) => state.reading);
  return READINGS.filter(({ setting }) => reading?.[setting] ?? open?.has(setting)).map(
    ({ setting, values }) => (
      <Labelled key={setting} label={t(`testing.${setting}`)}>
        {(control) => (
          <Select
            {...control}
            value={reading?.[setting]}
            choices={Object.entries(values).map(([value, key]) => ({ value, label: t(key) }))}
            onChange={(value) => choices.setState({ reading: { ...reading, [setting]: value } })}
          />
        )}
      </Labelled>
    ),
  );
}

export function RequestsPart() {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const { choices, requests } = useBench();
  const { source, reading } = useStore(choices);
  const flow = useDesigner((state) => state.validated);
  const { question, options } = useQuestion(flow);
  const box = useRef<HTMLDivElement>(null);
  const job = useJob(
    requests,
    useMemo(() => ({ ...question, source, reading }), [question, source, reading]),
    async (effort) => {
      const { runRequests } = await import('./run-requests.ts');
      return runRequests(flow, source!, reading, { ...options, ...effort });
    },
    { isWanted: useIsOpen('requests') && source !== undefined },
  );
  const report = job.value?.ok ? job.value : undefined;

  function choose(next?: File | string) {
    box.current?.focus();
    choices.setState({ source: next, reading: undefined });
  }
  // Left alone, a file dropped on the designer is imported as a flow.
  function takeFile(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') choose(event.dataTransfer.files[0]);
  }

  const summary =
    report &&
    (report.failedCount > 0
      ? t('testing.count-failing', { count: report.failedCount })
      : t('testing.count-rows', { count: report.read.forms.length }));
  return (
    <Part name="requests" summary={summary} tone={report?.failedCount ? 'error' : 'success'}>
      <div
        ref={box}
        className="afd-stack afd-requests"
        tabIndex={-1}
        onDragOver={takeFile}
        onDrop={takeFile}
      >
        {source === undefined ? (
          <RequestsSource onSource={choose} />
        ) : (
          <>
            <div className="afd-row afd-requests-file">
              <FileSpreadsheet aria-hidden />
              <span className="afd-grow">
                {typeof source === 'string' ? t('testing.pasted') : source.name}
              </span>
              <IconButton small icon={X} label={t('testing.clear')} onClick={() => choose()} />
            </div>
            <ReadingChoices open={report?.ambiguities} />
            <JobStatus job={job} label={t('testing.running-rows')} />
            {job.value?.ok === false && (
              <>
                <Notice tone="error" role="alert">
                  {formatter.translate(job.value.error)}
                </Notice>
                <RequestsSource onSource={choose} />
              </>
            )}
            {report && <RequestsResult report={report} />}
          </>
        )}
      </div>
    </Part>
  );
}
