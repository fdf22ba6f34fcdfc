import { useMemo } from 'react';
import type { Directory } from '../../core/model/directory.ts';
import type { FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Notice } from '../controls/status.tsx';
import type { HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { useChronicle } from '../timeline/chronicle.ts';
import { routeMessages } from './messages.ts';
import { RouteAnswer } from './RouteAnswer.tsx';
import { useAnswer } from './use-answer.ts';
import { useEngine } from './use-engine.ts';

export interface RoutePreviewProps extends HostProps {
  /** The flow to which the request would be submitted. */
  flow: Flow;
  /** The host's people. Keep one object across renders. */
  directory: Directory;
  /** The user id of whoever is submitting. */
  applicant: string;
  /** The form so far. While it is unfinished, the preview says what is missing. */
  form?: FormValues;
}

function Route(props: RoutePreviewProps) {
  const t = useText(routeMessages);
  const flow = useStableJson(props.flow);
  const { code, version } = flow;
  const request = useStableJson({
    code,
    version,
    applicant: props.applicant,
    form: props.form ?? {},
  });
  const { engine, forget } = useEngine(flow);
  const ask = useMemo(() => engine && (() => engine.preview(request)), [engine, request]);
  const answer = useAnswer(ask, forget);
  const chronicle = useChronicle(flow, answer.value?.ok ? answer.value.history : undefined);
  if (!engine) return <Notice tone="warning">{t('route.no-directory')}</Notice>;
  return <RouteAnswer answer={answer} chronicle={chronicle} />;
}

/**
 * Who would be asked if this form were submitted now, and why, as a compact list for a submit page.
 *
 * @example <RoutePreview flow={flow} directory={directory} applicant={user.id} form={form} />
 */
export function RoutePreview(props: RoutePreviewProps) {
  return (
    <Surface host={props} kind="afd-route-preview">
      <Route {...props} />
    </Surface>
  );
}
