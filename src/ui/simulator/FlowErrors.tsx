import { ChevronRight, CircleAlert } from 'lucide-react';
import type { Issue } from '../../core/validation/issue.ts';
import { EmptyState } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { simulatorMessages } from './messages.ts';
import { Some } from './Some.tsx';

/** The errors that stop the engine. What a target server cannot run, this engine can. */
export function blockingErrors(issues: readonly Issue[]): Issue[] {
  return issues.filter(
    ({ severity, rule, consequence }) =>
      severity === 'error' && rule !== 'target-unsupported' && !consequence,
  );
}

export function FlowErrors({
  errors,
  onShow,
}: {
  errors: readonly Issue[];
  onShow(this: void, issue: Issue): void;
}) {
  const t = useText(simulatorMessages);
  const formatter = useFormatter();
  return (
    <div className="afd-pad afd-stack-tight">
      <EmptyState icon={CircleAlert} title={t('simulator.errors', { count: errors.length })}>
        {t('simulator.errors-hint')}
      </EmptyState>
      <Some items={errors}>
        {(issue, index) => (
          <button
            key={index}
            type="button"
            className="afd-flow-error"
            onClick={() => onShow(issue)}
          >
            <span className="afd-grow">{formatter.translate(issue)}</span>
            <ChevronRight aria-hidden />
          </button>
        )}
      </Some>
    </div>
  );
}
