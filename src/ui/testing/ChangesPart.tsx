import type { Flow } from '../../core/model/flow.ts';
import { DiffReport } from '../diff/DiffReport.tsx';
import { useDiff, type Diff } from '../diff/use-diff.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { testingMessages } from './messages.ts';
import { Part, useIsOpen, usePaint } from './Part.tsx';

function Changes({ diff }: { diff: Diff }) {
  usePaint(diff.stage);
  return <DiffReport diff={diff} onTry={useDesigner((state) => state.simulate)} />;
}

function Compared({ published }: { published: Flow }) {
  const t = useText(testingMessages);
  const flow = useDesigner((state) => state.validated);
  const diff = useDiff(published, flow, useBench().comparison, useIsOpen('changes'));
  const count = diff.changes.length;
  return (
    <Part name="changes" summary={t(count ? 'testing.count-changes' : 'testing.same', { count })}>
      <Changes diff={diff} />
    </Part>
  );
}

export function ChangesPart() {
  const t = useText(testingMessages);
  const published = useDesigner((state) => state.published);
  if (published) return <Compared published={published} />;
  return (
    <Part name="changes">
      <p className="afd-hint">{t('testing.unpublished')}</p>
    </Part>
  );
}
