import { Button } from '../controls/Button.tsx';
import { Failed, Notice, Progress } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import type { JobView } from './job.ts';
import { testingMessages } from './messages.ts';

/** What stands in for an answer that is not there: progress, a failure, or a way to start again. */
export function JobStatus({ job, label }: { job: JobView<unknown>; label: string }) {
  const t = useText(testingMessages);
  if (job.status === 'done') return null;
  if (job.status === 'failed') return <Failed error={job.error} onRetry={job.restart} />;
  if (job.status === 'running')
    return <Progress label={label} fraction={job.progress} onCancel={job.cancel} />;
  const again = (
    <Button small onClick={job.restart}>
      {t('testing.again')}
    </Button>
  );
  return <Notice action={again}>{t('testing.cancelled')}</Notice>;
}
