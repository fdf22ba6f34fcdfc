import { Play, Wand2 } from 'lucide-react';
import { useMemo, type MouseEvent } from 'react';
import type { RoutingWarning } from '../../core/analysis/types.ts';
import { fixFor } from '../../core/edit/fixes.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { Button } from '../controls/Button.tsx';
import { useHost } from '../host/host.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { problemMessages } from './messages.ts';

export function Remedy({ issue, describedBy }: { issue: Issue; describedBy?: string }) {
  const t = useText(problemMessages);
  const formatter = useFormatter();
  const { announce } = useHost();
  const store = useDesignerStore();
  const flow = useDesigner((state) => (state.readOnly ? undefined : state.validated));
  const fix = useMemo(() => flow && fixFor(flow, issue), [flow, issue]);
  const { example } = issue as Pick<RoutingWarning, 'example'>;
  if (example) {
    const tryIt = () => store.getState().simulate(example);
    return (
      <Button small icon={Play} aria-describedby={describedBy} onClick={tryIt}>
        {t('problems.try')}
      </Button>
    );
  }
  if (!fix) return null;
  const label = formatter.translate(fix.label);

  const apply = (event: MouseEvent<HTMLElement>) => {
    // The button is about to go, and would take the keyboard focus out of the designer with it.
    event.currentTarget.parentElement?.closest<HTMLElement>('[tabindex]')?.focus();
    store.getState().edit((now) => fix.apply(now));
    announce(t('problems.fixed', { fix: label }));
  };
  return (
    <Button small icon={Wand2} aria-describedby={describedBy} onClick={apply}>
      {label}
    </Button>
  );
}
