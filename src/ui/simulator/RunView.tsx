import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from '../controls/status.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { Unanswered } from '../route-preview/Unanswered.tsx';
import { titleAt, type Chronicle } from '../timeline/chronicle.ts';
import { detailsOf, lineAt, toldIndexes } from '../timeline/lines.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { StatusBadge } from '../viewer/StatusBadge.tsx';
import { useActing } from './acting.ts';
import { CommandMenu } from './CommandMenu.tsx';
import { cursorOf } from './frames.ts';
import { simulatorMessages } from './messages.ts';
import type { Run } from './use-run.ts';
import { Waiting } from './Waiting.tsx';

const REQUEST_COMMANDS = ['withdraw', 'cancel'] as const;
const MOST_ANNOUNCED = 6;
/** How much of the timeline stays in view above tall cards. */
const CONTEXT_PX = 72;

/** What the entries from `from` on say, or else the node that the request is at. */
function newsOf(chronicle: Chronicle, from: number): string {
  const lines = toldIndexes(chronicle, from)
    .slice(-MOST_ANNOUNCED)
    .map((index) => lineAt(chronicle, index))
    .map((line) => [line.step, line.text, ...detailsOf(line)].filter(Boolean).join(', '));
  return lines.join('. ') || titleAt(chronicle, cursorOf(chronicle.history) ?? {});
}

/** A submitted request: what has happened, and below it what can happen next. */
export function RunView({ run, saveButton }: { run: Run; saveButton: ReactNode }) {
  const t = useText(simulatorMessages);
  const { announce } = useHost();
  const { chronicle, instance, act, refusal } = useActing();
  const { history, formatter, names } = chronicle;
  const body = useRef<HTMLDivElement>(null);
  const present = useRef<HTMLDivElement>(null);
  const told = useRef({ from: 0, to: 0 });

  useEffect(() => {
    const { to } = told.current;
    if (to !== history.length) {
      const from = to < history.length ? to : cursorOf(history)!.visit;
      told.current = { from, to: history.length };
    }
    announce(newsOf(chronicle, told.current.from));
  }, [chronicle, history, announce]);
  useEffect(() => {
    if (body.current && present.current)
      body.current.scrollTop = present.current.offsetTop - CONTEXT_PX;
  }, [run.frame]);

  const isWaiting = run.isSettled && instance.status === 'PENDING';
  const obstacle = run.stuck ?? (refusal?.move.nodeId === undefined ? refusal?.error : undefined);
  return (
    <>
      <div className="afd-run-head">
        <strong className="afd-grow">
          {t('simulator.request-of', { name: names.nameOf('user', instance.applicant) })}
        </strong>
        <StatusBadge chronicle={chronicle} />
        {isWaiting && (
          <CommandMenu
            label={t('simulator.request-menu')}
            actor={instance.applicant}
            types={REQUEST_COMMANDS}
            onChoose={(type) => act({ type })}
          />
        )}
      </div>
      <div ref={body} className="afd-simulator-body afd-stack">
        <Timeline chronicle={chronicle} fileName={`${instance.code}-simulation`} isSimulated />
        <div ref={present} className="afd-present">
          {obstacle && (
            <Notice tone="warning" role="alert">
              {formatter.translate(obstacle)}
            </Notice>
          )}
          <Unanswered answer={run.played} />
          {isWaiting && <Waiting />}
          {run.isSettled && saveButton}
        </div>
      </div>
    </>
  );
}
