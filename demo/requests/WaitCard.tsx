import { FlowForm } from 'approval-flow-designer';
import type { Instance, Wait } from 'approval-flow-designer/core';
import { send } from '../data/requests.ts';
import { useHostProps } from '../shell/preferences.ts';
import { useAction } from '../shell/use-action.ts';
import { stepOf, timeWords } from './describe.ts';
import { StepCard } from './StepCard.tsx';
import { useStepForm } from './use-step-form.ts';

/** An ACTION or WAIT step. A real host's services answer these; here the user stands in for them. */
export function WaitCard({ request, wait }: { request: Instance; wait: Wait }) {
  const host = useHostProps();
  const { edits, value, onChange } = useStepForm(request, wait);
  const { busy, run } = useAction();
  const { flow, title, access } = stepOf(request, wait, host.flows);
  const editable = flow.form?.filter(({ key }) => access[key] === 'EDIT') ?? [];
  const isAction = wait.kind === 'ACTION';
  const answer = (type: 'complete' | 'fail', success: string) =>
    run(() => send(request.id, { type, waitId: wait.id, form: edits, now: Date.now() }), success);
  return (
    <StepCard request={request} step={title}>
      <p className="muted">
        {isAction
          ? `One of your systems would do this (attempt ${wait.attempt}). Answer in its place.`
          : 'This step waits for a time or for an event in one of your systems.'}
        {wait.dueAt !== undefined && ` Its time is up on ${timeWords(wait.dueAt)}.`}
      </p>
      {editable.length > 0 && (
        <FlowForm {...host} fields={editable} value={value} onChange={onChange} />
      )}
      <fieldset className="row" disabled={busy}>
        <button type="button" className="button" onClick={() => answer('complete', 'Completed.')}>
          {isAction ? 'Mark as done' : 'Continue now'}
        </button>
        {isAction && (
          <button
            type="button"
            className="button danger"
            onClick={() => answer('fail', 'Marked as failed.')}
          >
            Mark as failed
          </button>
        )}
      </fieldset>
    </StepCard>
  );
}
