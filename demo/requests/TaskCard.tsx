import { FlowForm } from 'approval-flow-designer';
import type { Command, Instance, Task } from 'approval-flow-designer/core';
import { useState } from 'react';
import { send } from '../data/requests.ts';
import { useHostProps } from '../shell/preferences.ts';
import { useAction } from '../shell/use-action.ts';
import { stepOf } from './describe.ts';
import { Handover } from './Handover.tsx';
import { activeUsers, nameOf } from './people.ts';
import { StepCard } from './StepCard.tsx';
import { useOptions } from './use-options.ts';
import { useStepForm } from './use-step-form.ts';

export function TaskCard({ request, task }: { request: Instance; task: Task }) {
  const host = useHostProps();
  const { id: taskId, assignee: actor } = task;
  const { may, targets } = useOptions(request, actor, taskId);
  const { edits, value, onChange } = useStepForm(request, task);
  const [comment, setComment] = useState('');
  const [handover, setHandover] = useState<'Return' | 'Transfer'>();
  const { busy, run } = useAction();
  const step = stepOf(request, task, host.flows);
  const isReturned = task.kind === 'resubmit';

  const common = () => ({ actor, now: Date.now(), comment: comment.trim() || undefined });
  const act = (command: Command, success: string) => run(() => send(request.id, command), success);
  const vote = (type: 'approve' | 'reject', success: string) =>
    act({ ...common(), type, taskId, form: edits }, success);

  const choices = {
    Return: targets.map((target) => {
      const { node, title } = stepOf(request, target, host.flows);
      const label = node.type === 'START' ? `${nameOf(request.applicant)} (applicant)` : title;
      const place = { taskId, to: target.nodeId, path: target.path };
      return { label, send: () => act({ ...common(), type: 'return', ...place }, 'Returned.') };
    }),
    Transfer: activeUsers
      .filter(({ id }) => id !== actor && id !== request.applicant)
      .map(({ id: to }) => ({
        label: nameOf(to),
        send: () => act({ ...common(), type: 'transfer', taskId, to }, 'Transferred.'),
      })),
  };
  const resubmit = () => act({ ...common(), type: 'resubmit', form: value }, 'Resubmitted.');
  const buttons = [
    isReturned && { label: 'Resubmit', look: 'primary', onClick: resubmit },
    may('approve') && {
      label: 'Approve',
      look: 'primary',
      onClick: () => vote('approve', 'Approved.'),
    },
    may('reject') && {
      label: 'Reject',
      look: 'danger',
      onClick: () => vote('reject', 'Rejected.'),
    },
    may('return') && { label: 'Return…', look: 'quiet', onClick: () => setHandover('Return') },
    may('transfer') && {
      label: 'Transfer…',
      look: 'quiet',
      onClick: () => setHandover('Transfer'),
    },
  ].filter((button) => button !== false);

  return (
    <StepCard request={request} step={isReturned ? 'Returned to you' : step.title}>
      <FlowForm
        {...host}
        flow={step.flow}
        access={isReturned ? undefined : step.access}
        value={value}
        onChange={onChange}
      />
      <input
        className="input"
        aria-label="Comment"
        placeholder="Add a comment (optional)"
        value={comment}
        onChange={(event) => setComment(event.target.value)}
      />
      <fieldset className="row" disabled={busy}>
        {handover ? (
          <Handover
            verb={handover}
            choices={choices[handover]}
            onCancel={() => setHandover(undefined)}
          />
        ) : (
          buttons.map(({ label, look, onClick }) => (
            <button key={label} type="button" className={`button ${look}`} onClick={onClick}>
              {label}
            </button>
          ))
        )}
      </fieldset>
    </StepCard>
  );
}
