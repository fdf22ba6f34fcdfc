import { BookmarkPlus } from 'lucide-react';
import { useMemo } from 'react';
import type { RoutingReport, ThresholdSample } from '../../core/analysis/types.ts';
import { buildGraph, hasBranches } from '../../core/model/graph.ts';
import type { Mark } from '../canvas/marks.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { GatewaySamples } from './GatewaySamples.tsx';
import { JobStatus } from './JobStatus.tsx';
import { testingMessages } from './messages.ts';
import { Part, useIsOpen, usePaint } from './Part.tsx';
import { useRouting } from './use-checks.ts';
import { useExampleWords } from './use-example-words.ts';
import { useSaveSamples } from './use-save-samples.ts';

const TONES = { reachable: 'done', dead: 'missed', unknown: undefined } as const;

function Samples({ report: { branches, thresholds, blocked } }: { report: RoutingReport }) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const flow = useDesigner((state) => state.validated);
  const readOnly = useDesigner((state) => state.readOnly);
  const wordsOf = useExampleWords(flow);
  const { save, isSaving } = useSaveSamples();
  const { gateways, verdicts, byGateway, stage } = useMemo(() => {
    const edges = new Map<string, Mark>(
      branches.map(({ edgeId, verdict }) => [edgeId, { tone: TONES[verdict] }]),
    );
    const groups = new Map<string, ThresholdSample[]>(flow.nodes.map(({ id }) => [id, []]));
    for (const sample of thresholds) groups.get(sample.nodeId)?.push(sample);
    return {
      gateways: buildGraph(flow).vertices.filter(hasBranches),
      verdicts: new Map(branches.map((branch) => [branch.edgeId, branch])),
      byGateway: groups,
      stage: { marks: { nodes: new Map(), edges } },
    };
  }, [flow, branches, thresholds]);
  usePaint(stage);

  if (blocked) return <Notice tone="warning">{formatter.translate(blocked)}</Notice>;
  if (gateways.length === 0) return <p className="afd-hint">{t('testing.no-branches')}</p>;
  const examples = [...branches, ...thresholds].flatMap(({ applicant, form, moves }) =>
    form ? [{ applicant, form, moves }] : [],
  );
  return (
    <>
      <p className="afd-hint">{t('testing.samples-hint')}</p>
      <Some items={gateways}>
        {(gateway) => (
          <GatewaySamples
            key={gateway.node.id}
            gateway={gateway}
            verdicts={verdicts}
            thresholds={byGateway.get(gateway.node.id)!}
            wordsOf={wordsOf}
          />
        )}
      </Some>
      {!readOnly && examples.length > 0 && (
        <Button icon={BookmarkPlus} aria-disabled={isSaving} onClick={() => void save(examples)}>
          {t('testing.save-samples')}
        </Button>
      )}
    </>
  );
}

export function SamplesPart() {
  const t = useText(testingMessages);
  const job = useRouting({}, useIsOpen('samples'));
  const branches = job.value?.branches ?? [];
  const count = branches.filter(({ verdict }) => verdict === 'reachable').length;
  const total = branches.length;
  return (
    <Part
      name="samples"
      summary={total > 0 && t('testing.count-reached', { count, total })}
      tone={count === total ? 'success' : 'warning'}
    >
      <JobStatus job={job} label={t('testing.solving')} />
      {job.value && <Samples report={job.value} />}
    </Part>
  );
}
