import { Eye } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { formAt } from '../../core/engine/form-at.ts';
import type { FormValues } from '../../core/model/field.ts';
import { isSamePath, type Place } from '../../core/model/history.ts';
import { KIND_ICONS } from '../canvas/kind-icons.ts';
import { IconButton } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { FormFields } from '../form/FormFields.tsx';
import { useText } from '../locales/locale.ts';
import { fieldsAt, fullTitleAt } from '../timeline/chronicle.ts';
import { useActing } from './acting.ts';
import { simulatorMessages } from './messages.ts';

interface StepCardProps {
  place: Omit<Place, 'visit'>;
  title?: string;
  summary?: string;
  children?: ReactNode;
}

/** One place at which the request is waiting, with the engine's refusal of what was tried there. */
export function StepCard({ place, title, summary, children }: StepCardProps) {
  const t = useText(simulatorMessages);
  const { chronicle, refusal, lookInside } = useActing();
  const kind = chronicle.vertexAt(place)?.node.type ?? 'TASK';
  const Icon = KIND_ICONS[kind];
  const heading = title ?? fullTitleAt(chronicle, place);
  const { nodeId, path = [] } = refusal?.move ?? {};
  const isRefused = nodeId === place.nodeId && isSamePath(path, place.path);
  return (
    <div className="afd-step-card" role="group" aria-label={heading}>
      <div className="afd-step-card-head">
        <span className="afd-kind-icon" data-kind={kind}>
          <Icon aria-hidden />
        </span>
        <div className="afd-grow">
          <strong>{heading}</strong>
          {summary && <p className="afd-hint">{summary}</p>}
        </div>
        {place.path.length > 0 && (
          <IconButton
            small
            icon={Eye}
            label={t('simulator.look-inside')}
            onClick={() => lookInside(place.path)}
          />
        )}
      </div>
      {children}
      {isRefused && (
        <Notice tone="error" role="alert">
          {chronicle.formatter.translate(refusal!.error)}
        </Notice>
      )}
    </div>
  );
}

/** The form as a step shows it, if the step sets any access, and the edits made there. */
export function useStepForm(place: Place) {
  const { chronicle, refusal } = useActing();
  const { history } = chronicle;
  const [edits, setEdits] = useState<FormValues>();
  const node = chronicle.vertexAt(place)?.node;
  const access = node && 'fields' in node ? node.fields : undefined;
  const hasForm = node?.type === 'START' || Object.keys(access ?? {}).length > 0;
  const stored = useMemo(
    () => (hasForm ? formAt(history, history.length, place.path) : {}),
    [hasForm, history, place.path],
  );
  const value = { ...stored, ...edits };
  const keepEdits = (next: FormValues) =>
    setEdits(
      Object.fromEntries(Object.entries(next).filter(([key, each]) => each !== stored[key])),
    );
  const inputs = hasForm && (
    <FormFields
      fields={fieldsAt(chronicle, place.path)}
      value={value}
      onChange={keepEdits}
      access={access}
      showProblems={refusal?.error.code === 'invalid-form'}
    />
  );
  return { inputs, value, edits };
}
