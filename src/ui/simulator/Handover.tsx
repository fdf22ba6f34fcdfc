import { useCallback, useState, type KeyboardEvent } from 'react';
import type { Task } from '../../core/model/instance.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/inputs.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { controlMessages } from '../controls/messages.ts';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { useAnswer } from '../route-preview/use-answer.ts';
import { fullTitleAt } from '../timeline/chronicle.ts';
import { useActing } from './acting.ts';
import { simulatorMessages } from './messages.ts';

export const HANDOVERS = ['return', 'transfer', 'addSigner', 'reassign'] as const;
export type HandoverType = (typeof HANDOVERS)[number];

interface HandoverProps {
  type: HandoverType;
  task: Task;
  onConfirm(this: void, target: Pick<ScenarioMove, 'to' | 'toPath'>): void;
  onCancel(this: void): void;
}

/** Asks for the step or the person that a command needs. */
export function Handover({ type, task, onConfirm, onCancel }: HandoverProps) {
  const t = useText(simulatorMessages);
  const control = useText(controlMessages);
  const { engine, instance, chronicle } = useActing();
  const [choice, setChoice] = useState<string>();
  const { value } = useAnswer(
    useCallback(() => engine.returnTargets(instance, task.id), [engine, instance, task.id]),
  );
  const steps = value?.ok ? value.targets : [];
  const step = steps[Number(choice ?? 0)];
  const toStep = step && { to: step.nodeId, toPath: step.path };
  const target = type === 'return' ? toStep : choice && { to: choice };
  const choices = steps.map((each, index) => ({
    value: String(index),
    label:
      chronicle.vertexAt(each)?.node.type === 'START'
        ? t('simulator.the-applicant')
        : fullTitleAt(chronicle, each),
  }));
  const hasNowhere = type === 'return' && value && steps.length === 0;

  function cancelOnEscape(event: KeyboardEvent<HTMLElement>) {
    // The picker's own list is drawn elsewhere, and closes first.
    const isOwn = event.currentTarget.contains(event.target as Node);
    if (event.key !== 'Escape' || !isOwn || event.defaultPrevented) return;
    event.preventDefault();
    onCancel();
  }

  return (
    <div className="afd-handover afd-stack-tight" role="presentation" onKeyDown={cancelOnEscape}>
      <Labelled
        label={t(`simulator.to.${type}`)}
        hint={hasNowhere ? t('simulator.no-targets') : undefined}
      >
        {(ids) =>
          type === 'return' ? (
            <Select
              {...ids}
              value={step && (choice ?? '0')}
              choices={choices}
              onChange={setChoice}
            />
          ) : (
            <DirectoryPicker {...ids} kind="user" value={choice} onChange={setChoice} />
          )
        }
      </Labelled>
      <div className="afd-row">
        <Button
          small
          variant="primary"
          disabled={!target}
          onClick={() => target && onConfirm(target)}
        >
          {t(`simulator.${type}`)}
        </Button>
        <Button small variant="quiet" onClick={onCancel}>
          {control('control.cancel')}
        </Button>
      </div>
    </div>
  );
}
