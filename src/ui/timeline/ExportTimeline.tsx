import { Download } from 'lucide-react';
import { useContext, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { download } from '../controls/download.ts';
import { Failed } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import { NameContext } from '../people/names.ts';
import type { Chronicle } from './chronicle.ts';
import { timelineMessages } from './messages.ts';

interface ExportTimelineProps {
  chronicle: Chronicle;
  fileName: string;
  isSimulated: boolean;
}

export function ExportTimeline({ chronicle, fileName, isSimulated }: ExportTimelineProps) {
  const t = useText(timelineMessages);
  const cache = useContext(NameContext);
  const [state, setState] = useState<{ isBusy?: boolean; failure?: { error: unknown } }>({});

  async function save() {
    setState({ isBusy: true });
    try {
      const { timelineCsv } = await import('./timeline-csv.ts');
      cache.retry();
      let text = timelineCsv(chronicle, isSimulated);
      // Writing it has asked the directory for every name.
      if (cache.isLoading()) {
        await new Promise<void>((resolve) => {
          const stop = cache.subscribe(() => cache.isLoading() || resolve(stop()));
        });
        text = timelineCsv(chronicle, isSimulated);
      }
      download(`${fileName}.csv`, text, 'text/csv');
      setState({});
    } catch (error) {
      setState({ failure: { error } });
    }
  }

  if (state.failure) return <Failed error={state.failure.error} onRetry={() => void save()} />;
  return (
    <Button
      small
      variant="quiet"
      icon={Download}
      aria-disabled={state.isBusy}
      onClick={() => state.isBusy || void save()}
    >
      {t('timeline.export')}
    </Button>
  );
}
