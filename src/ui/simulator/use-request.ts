import { useMemo, useState } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import { useHost } from '../host/host.ts';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { useAnswer } from '../route-preview/use-answer.ts';
import type { Sample } from '../store/state.ts';
import { exampleForm } from './example-form.ts';
import { likelyApplicants } from './likely-applicants.ts';
import { simulatorMessages } from './messages.ts';

/** The request to try: the sample, with a likely applicant and examples wherever it is silent. */
export function useRequest({ code, version, nodes, form: fields }: Flow, sample: Sample) {
  const t = useText(simulatorMessages);
  const { directory, renderField } = useHost();
  const [day] = useState(() => new Date().toISOString().slice(0, 10));
  const [firstNodes] = useState(nodes);
  const candidates = useAnswer(
    useMemo(
      () => directory && (() => likelyApplicants(directory, { nodes: firstNodes })),
      [directory, firstNodes],
    ),
  );
  const applicant = sample.applicant ?? candidates.value?.[0];
  const person = candidates.value?.find((id) => id !== applicant);
  const examples = { text: t('simulator.example'), day, person, hostDraws: !!renderField };
  const form = useStableJson(exampleForm(fields ?? [], sample.form, examples));
  const request = useMemo(
    () => (applicant === undefined ? undefined : { code, version, applicant, form }),
    [code, version, applicant, form],
  );
  return { request, form, candidates };
}
