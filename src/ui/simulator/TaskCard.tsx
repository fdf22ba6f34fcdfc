import { useRef, useState } from 'react';
import { addressOf } from '../../core/analysis/moves.ts';
import type { Task } from '../../core/model/instance.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';
import { Button } from '../controls/Button.tsx';
import { TextInput } from '../controls/inputs.tsx';
import { useText } from '../locales/locale.ts';
import { useApproverWords } from '../people/approver-words.ts';
import { namesOf } from '../timeline/chronicle.ts';
import { useActing } from './acting.ts';
import { CommandMenu } from './CommandMenu.tsx';
import { Handover, HANDOVERS, type HandoverType } from './Handover.tsx';
import { simulatorMessages } from './messages.ts';
import { Some } from './Some.tsx';
import { StepCard, useStepForm } from './StepCard.tsx';

function TaskRow({ task, onMove }: { task: Task; onMove(this: void, move: ScenarioMove): void }) {
  const t = useText(simulatorMessages);
  const name = useActing().chronicle.names.nameOf('user', task.assignee);
  const [handover, setHandover] = useState<HandoverType>();
  const row = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => {
    const control = row.current?.querySelector<HTMLElement>(selector);
    control?.focus();
    return !!control;
  };
  return (
    <div ref={row} className="afd-stack-tight">
      <div className="afd-row">
        <span className="afd-grow afd-assignee">
          {name}{' '}
          {task.kind === 'signer' && <span className="afd-badge">{t('simulator.signer')}</span>}
        </span>
        {(['approve', 'reject'] as const).map((type) => (
          <Button
            key={type}
            small
            className={`afd-${type}`}
            aria-label={t('simulator.act-for', { action: t(`simulator.${type}`), name })}
            onClick={() => onMove({ type, ...addressOf(task) })}
          >
            {t(`simulator.${type}`)}
          </Button>
        ))}
        <CommandMenu<HandoverType>
          label={t('simulator.task-menu', { name })}
          actor={task.assignee}
          taskId={task.id}
          types={HANDOVERS}
          onChoose={setHandover}
          keepsFocusAway={() => focus('.afd-handover .afd-input')}
        />
      </div>
      {handover && (
        <Handover
          key={handover}
          type={handover}
          task={task}
          onConfirm={(target) => onMove({ type: handover, ...addressOf(task), ...target })}
          onCancel={() => {
            setHandover(undefined);
            focus('[aria-haspopup=menu]');
          }}
        />
      )}
    </div>
  );
}

/** One visit to an approval step, where the reader acts as each of its people. */
export function TaskCard({ tasks }: { tasks: readonly Task[] }) {
  const t = useText(simulatorMessages);
  const { chronicle, act } = useActing();
  const { vote } = useApproverWords();
  const [comment, setComment] = useState('');
  const place = tasks[0]!;
  const { inputs, edits } = useStepForm(place);
  const node = chronicle.vertexAt(place)?.node;
  const queued = tasks.filter(({ status }) => status === 'QUEUED').map(({ assignee }) => assignee);
  function onMove(move: ScenarioMove) {
    const isVote = move.type === 'approve' || move.type === 'reject';
    act({ ...move, ...(isVote && edits && { form: edits }), ...(comment.trim() && { comment }) });
  }
  return (
    <StepCard place={place} summary={node?.type === 'TASK' ? vote(node) : undefined}>
      {inputs}
      <TextInput
        aria-label={t('simulator.comment')}
        placeholder={t('simulator.comment')}
        value={comment}
        onChange={setComment}
      />
      <Some items={tasks.filter(({ status }) => status === 'PENDING')}>
        {(task) => <TaskRow key={task.id} task={task} onMove={onMove} />}
      </Some>
      {queued.length > 0 && (
        <p className="afd-hint">{t('simulator.queued', { names: namesOf(chronicle, queued) })}</p>
      )}
    </StepCard>
  );
}

/** The applicant's turn, after a return to them. */
export function ResubmitCard({ task }: { task: Task }) {
  const t = useText(simulatorMessages);
  const { chronicle, act } = useActing();
  const { inputs, value } = useStepForm(task);
  const name = chronicle.names.nameOf('user', task.assignee);
  return (
    <StepCard place={task} title={t('simulator.returned', { name })}>
      {inputs}
      <Button onClick={() => act({ type: 'resubmit', nodeId: task.nodeId, form: value })}>
        {t('simulator.resubmit')}
      </Button>
    </StepCard>
  );
}
