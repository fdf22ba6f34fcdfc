import type { Engine } from '../../core/engine/types.ts';
import type { Chronicle } from '../timeline/chronicle.ts';
import { RouteList } from './RouteList.tsx';
import { Refused, Unanswered } from './Unanswered.tsx';
import type { Answer } from './use-answer.ts';

export type PreviewAnswer = Answer<Awaited<ReturnType<Engine['preview']>>>;

/** The route, or why there is none to show. */
export function RouteAnswer({
  answer,
  chronicle,
}: {
  answer: PreviewAnswer;
  chronicle: Chronicle;
}) {
  const { value } = answer;
  if (!value) return <Unanswered answer={answer} />;
  return value.ok ? (
    <RouteList chronicle={chronicle} preview={value} />
  ) : (
    <Refused refusal={value.error} />
  );
}
