import type { ReactNode } from 'react';
import type { Task } from '../../core/model/instance.ts';
import { useText } from '../locales/locale.ts';
import { timelineMessages } from '../timeline/messages.ts';
import { useActing } from './acting.ts';
import { Clock } from './Clock.tsx';
import { Some } from './Some.tsx';
import { StepCard } from './StepCard.tsx';
import { ResubmitCard, TaskCard } from './TaskCard.tsx';
import { WaitCard } from './WaitCard.tsx';

/** Every branch of the request where it now waits, and the clock. */
export function Waiting() {
  const t = useText(timelineMessages);
  const { tasks, waits, joins, history } = useActing().instance;
  const steps = new Map<number, Task[]>();
  for (const task of tasks) {
    if (task.status !== 'PENDING' && task.status !== 'QUEUED') continue;
    if (!steps.has(task.visit)) steps.set(task.visit, []);
    steps.get(task.visit)!.push(task);
  }
  // A comment or an edit belongs to one move, and the clock alone does not clear it.
  const lastAnswer = (visit: number) =>
    history.findLastIndex((entry) => 'actor' in entry && 'visit' in entry && entry.visit === visit);
  const cards: (() => ReactNode)[] = [
    ...[...steps].map(
      ([visit, open]) =>
        () =>
          open[0]!.kind === 'resubmit' ? (
            <ResubmitCard key={visit} task={open[0]!} />
          ) : (
            <TaskCard key={`${visit} ${lastAnswer(visit)}`} tasks={open} />
          ),
    ),
    ...waits.map((wait) => () => <WaitCard key={wait.id} wait={wait} />),
    ...joins.map((join, index) => () => {
      const counts = { arrived: join.arrivals.length, expected: join.expected };
      return (
        <StepCard key={`join ${index}`} place={join} summary={t('timeline.join-waiting', counts)} />
      );
    }),
  ];
  return (
    <>
      <Some items={cards}>{(card) => card()}</Some>
      <Clock />
    </>
  );
}
