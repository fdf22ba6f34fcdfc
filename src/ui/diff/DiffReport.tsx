import { Play } from 'lucide-react';
import type { Comparison, Example, Rerouting, Route } from '../../core/analysis/types.ts';
import { IconButton } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { JobStatus } from '../testing/JobStatus.tsx';
import { useExampleWords } from '../testing/use-example-words.ts';
import { ChangeList } from './ChangeList.tsx';
import { diffMessages } from './messages.ts';
import type { Diff } from './use-diff.ts';

interface DiffReportProps {
  diff: Diff;
  /** Offers to open each example in the simulator. */
  onTry?(this: void, example: Example): void;
}

function Reroutings({ diff, onTry, found }: DiffReportProps & { found: Comparison }) {
  const t = useText(diffMessages);
  const formatter = useFormatter();
  const wordsOf = useExampleWords(diff.stage.flow);
  const { rerouted, complete, blocked } = found;

  function routeWords({ steps, status, explanation }: Route) {
    const titles = steps.map(({ title }) => formatter.show(title));
    const ending = status !== 'APPROVED' && explanation && formatter.translate(explanation);
    const isPlain = status === 'APPROVED' && steps.length > 0;
    return [...titles, ...(isPlain ? [] : [ending || t(`diff.${status}`)])].join(' → ');
  }

  function card(rerouting: Rerouting, index: number) {
    const { applicant, form, moves } = rerouting;
    const lines = [
      [t('diff.example'), wordsOf(rerouting)],
      [t('diff.before'), routeWords(rerouting.before)],
      [t('diff.after'), routeWords(rerouting.after)],
    ] as const;
    const isSameRoute = lines[1][1] === lines[2][1];
    const shown = (isSameRoute ? lines.slice(0, 1) : lines).filter(([, text]) => text);
    return (
      <div key={index} className="afd-rerouting">
        <div>
          <strong className="afd-grow">{formatter.translate(rerouting)}</strong>
          {onTry && (
            <IconButton
              small
              icon={Play}
              label={t('diff.try')}
              onClick={() => onTry({ applicant, form, moves })}
            />
          )}
        </div>
        {shown.length > 0 && (
          <dl>
            {shown.map(([label, text]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    );
  }

  if (blocked) return <Notice tone="warning">{t('diff.blocked', { cause: blocked })}</Notice>;
  return (
    <>
      {!complete && <Notice tone="warning">{t('diff.incomplete')}</Notice>}
      {complete && rerouted.length === 0 && <Notice tone="success">{t('diff.same-routes')}</Notice>}
      <Some items={rerouted}>{card}</Some>
    </>
  );
}

/** A comparison in words: which requests now go elsewhere, and the edits that cause it. */
export function DiffReport(props: DiffReportProps) {
  const t = useText(diffMessages);
  const { changes, comparison } = props.diff;
  const { value } = comparison;
  if (changes.length === 0) return <Notice tone="success">{t('diff.same')}</Notice>;
  return (
    <>
      <div className="afd-stack-tight" role="group" aria-label={t('diff.effect')}>
        <span className="afd-label">{t('diff.effect')}</span>
        <JobStatus job={comparison} label={t('diff.comparing')} />
        {value && <Reroutings {...props} found={value} />}
      </div>
      <ChangeList diff={props.diff} />
    </>
  );
}
