import { useMemo } from 'react';
import { flushSync } from 'react-dom';
import { withNextVersion } from '../../core/format/behaviour.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Notice } from '../controls/status.tsx';
import { DiffReport } from '../diff/DiffReport.tsx';
import { useDiff } from '../diff/use-diff.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from '../testing/bench.ts';
import { Entries } from '../testing/Entry.tsx';
import { useRouting, useScenarioResults } from '../testing/use-checks.ts';
import { IssueLinks, Readiness, type Leave } from './Readiness.tsx';
import { reviewMessages } from './review-messages.ts';
import type { Publishing } from './use-publishing.ts';

function Review({ publishing, leave }: { publishing: Publishing; leave: Leave }) {
  const t = useText(reviewMessages);
  const flow = useDesigner((state) => state.validated);
  const published = useDesigner((state) => state.published);
  const simulate = useDesigner((state) => state.simulate);
  const scenarios = useScenarioResults();
  useRouting();
  const diff = useDiff(published ?? flow, flow, useBench().comparison);
  const version = useMemo(
    () => String(withNextVersion(flow, published).version),
    [flow, published],
  );
  const { isSending, failure, send, close } = publishing;
  const jobs = diff.changes.length > 0 ? [scenarios, diff.comparison] : [scenarios];
  const isChecking = jobs.some(({ status }) => status === 'running');
  const isDoubtful =
    scenarios.value?.passed === false ||
    jobs.some(({ status }) => status === 'failed' || status === 'cancelled');
  const isDrawn = diff.changes.some(({ subject }) => subject === 'node' || subject === 'edge');
  const about = !published ? 'first' : String(published.version) === version ? 'same' : 'next';
  const label = isSending ? 'sending' : isDoubtful ? 'anyway' : 'confirm';

  const actions = (
    <>
      {failure && (
        <Notice tone="error" role="alert">
          {failure}
        </Notice>
      )}
      <Button onClick={close}>{t(isSending ? 'publish.close' : 'publish.not-now')}</Button>
      <Button
        variant="primary"
        aria-disabled={isChecking || isSending}
        onClick={() => !isChecking && void send()}
      >
        {t(`publish.${label}`, { version })}
      </Button>
    </>
  );
  const name = flow.name?.trim();
  return (
    <Dialog
      title={name ? t('publish.title', { name }) : t('publish.untitled')}
      wide={isDrawn}
      actions={actions}
      onClose={close}
    >
      <p className="afd-hint">{t(`publish.${about}`, { version })}</p>
      <div className="afd-review" data-drawn={isDrawn || undefined}>
        <div className="afd-stack">
          <Readiness job={scenarios} leave={leave} />
          {published && (
            <DiffReport diff={diff} onTry={(example) => leave(() => simulate(example))} />
          )}
        </div>
        {isDrawn && (
          <div className="afd-stage">
            <Canvas {...diff.stage} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** The last look before publishing, or the errors that stand in its way. */
export function PublishDialog({ publishing }: { publishing: Publishing }) {
  const t = useText(reviewMessages);
  const problems = useDesigner((state) => state.problems);
  const goTo = useDesigner((state) => state.goTo);
  const leave: Leave = (action) => {
    // The dialog hands the keyboard back a moment after it closes, and must do so first.
    flushSync(publishing.close);
    setTimeout(action);
  };
  const all = problems.all.filter(({ severity }) => severity === 'error');
  if (all.length === 0) return <Review publishing={publishing} leave={leave} />;
  const causes = all.filter(({ consequence }) => !consequence);
  const errors = causes.length > 0 ? causes : all;
  const actions = (
    <Button variant="primary" onClick={() => leave(() => goTo(errors[0]!))}>
      {t('publish.show-error', { count: errors.length })}
    </Button>
  );
  return (
    <Dialog
      title={t('publish.refused', { count: errors.length })}
      actions={actions}
      onClose={publishing.close}
    >
      <p className="afd-hint">{t('publish.refused-hint')}</p>
      <Entries>
        <IssueLinks issues={errors} leave={leave} />
      </Entries>
    </Dialog>
  );
}
