import { useMemo } from 'react';
import { createPreviewer } from '../../core/engine/preview.ts';
import type { FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Notice } from '../controls/status.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { useChronicle } from '../timeline/chronicle.ts';
import { routeMessages } from './messages.ts';
import { RouteAnswer } from './RouteAnswer.tsx';
import { useAnswer } from './use-answer.ts';
import { useEngine } from './use-engine.ts';

/** Asks the engine for the route whenever the request changes. */
export function LiveRoute(props: { flow: Flow; applicant: string; form?: FormValues }) {
  const t = useText(routeMessages);
  const flow = useStableJson(props.flow);
  const { code, version } = flow;
  const request = useStableJson({
    code,
    version,
    applicant: props.applicant,
    form: props.form ?? {},
  });
  const { engine, forget } = useEngine(flow, createPreviewer);
  const ask = useMemo(() => engine && (() => engine.preview(request)), [engine, request]);
  const answer = useAnswer(ask, forget);
  const chronicle = useChronicle(flow, answer.value?.ok ? answer.value.history : undefined);
  if (!engine) return <Notice tone="warning">{t('route.no-directory')}</Notice>;
  return <RouteAnswer answer={answer} chronicle={chronicle} />;
}
