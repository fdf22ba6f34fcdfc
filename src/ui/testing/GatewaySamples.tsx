import { CircleCheck, CircleHelp, CircleSlash } from 'lucide-react';
import type { BranchVerdict, Example, ThresholdSample } from '../../core/analysis/types.ts';
import { fieldLabel } from '../../core/model/field.ts';
import type { Vertex } from '../../core/model/graph.ts';
import { useWording } from '../canvas/words.ts';
import { valueWords } from '../form/value-words.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { Entries, Entry } from './Entry.tsx';
import { testingMessages } from './messages.ts';
import { usePeople } from './use-people.ts';

const LOOKS = {
  reachable: { Icon: CircleCheck, tone: 'success' },
  dead: { Icon: CircleSlash, tone: 'warning' },
  unknown: { Icon: CircleHelp, tone: undefined },
} as const;

interface GatewaySamplesProps {
  gateway: Vertex;
  verdicts: ReadonlyMap<string, BranchVerdict>;
  thresholds: readonly ThresholdSample[];
  wordsOf(this: void, example: Example): string;
}

/** The sample forms of one gateway: one for each branch, then those around its thresholds. */
export function GatewaySamples({ gateway, verdicts, thresholds, wordsOf }: GatewaySamplesProps) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const people = usePeople();
  const fields = useDesigner((state) => state.validated.form);
  const words = useWording()(fields);
  const { simulate, goTo } = useDesignerStore().getState();
  const run = ({ applicant, form = {}, moves }: Partial<Example>) =>
    simulate({ applicant, form, moves });
  const names = new Map(
    gateway.outgoing.map((link) => {
      const { detail, summary = '' } = words.linkFace(link);
      return [link.edge.id, detail ?? summary];
    }),
  );

  function branch(edgeId: string) {
    const found = verdicts.get(edgeId);
    if (!found) return null;
    const { verdict, form, explanation } = found;
    const { Icon, tone } = LOOKS[verdict];
    const example = form && (wordsOf({ ...found, form }) || t('testing.any-form'));
    return (
      <Entry
        key={edgeId}
        lead={<Icon role="img" aria-label={t(`testing.${verdict}`)} />}
        tone={tone}
        title={names.get(edgeId)}
        detail={example ?? (explanation && formatter.translate(explanation))}
        onOpen={() => (form ? run(found) : goTo({ edgeId }))}
        tryLabel={form && t('testing.open')}
      />
    );
  }

  function threshold(sample: ThresholdSample, index: number) {
    const field = fields?.find(({ key }) => key === sample.fieldKey);
    const value = field ? valueWords(field, sample.value, formatter, people) : sample.value;
    const taken = sample.edgeIds.map((id) => names.get(id) ?? '');
    return (
      <Entry
        key={index}
        title={
          <span className="afd-threshold">
            <span>{`${field ? fieldLabel(field) : sample.fieldKey} ${value}`}</span>
            <span className="afd-hint">{t('testing.takes', { branches: taken })}</span>
          </span>
        }
        onOpen={() => run(sample)}
        tryLabel={t('testing.open')}
      />
    );
  }

  // Most gateways have no name, and a column of "Branch" headings would not tell them apart.
  const step = gateway.node.name?.trim() ? undefined : gateway.incoming[0]?.source;
  const title = words.title(gateway);
  return (
    <Entries title={step ? t('testing.after', { title, step: words.title(step) }) : title}>
      <Some items={[...names.keys()]} first={12}>
        {branch}
      </Some>
      {thresholds.length > 0 && <span className="afd-hint">{t('testing.thresholds')}</span>}
      <Some items={thresholds}>{threshold}</Some>
    </Entries>
  );
}
