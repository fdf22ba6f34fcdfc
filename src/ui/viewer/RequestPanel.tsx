import type { Instance } from '../../core/model/instance.ts';
import { Notice } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import { fullTitleAt, namesOf, type Chronicle } from '../timeline/chronicle.ts';
import { lineAt, STATUS_TONES } from '../timeline/lines.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { viewerMessages } from './messages.ts';
import { StatusBadge } from './StatusBadge.tsx';

interface RequestPanelProps {
  chronicle: Chronicle;
  instance: Instance;
}

/** How a request ended, and why. It draws nothing while the request is open. */
function Outcome({ chronicle }: { chronicle: Chronicle }) {
  const last = chronicle.history.at(-1);
  if (last?.type !== 'ended') return null;
  const { text, details = [] } = lineAt(chronicle, chronicle.history.length - 1);
  return (
    <Notice tone={STATUS_TONES[last.status]}>
      <strong>{text}</strong>
      {details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
    </Notice>
  );
}

function OpenSteps({ chronicle, instance }: RequestPanelProps) {
  const t = useText(viewerMessages);
  const returned = instance.tasks.find(
    ({ kind, status }) => kind === 'resubmit' && status === 'PENDING',
  );
  if (returned) {
    const name = namesOf(chronicle, [returned.assignee]);
    return <Notice tone="warning">{t('viewer.returned', { name })}</Notice>;
  }
  const steps = new Map(
    instance.waits.map((wait) => [
      wait.visit,
      { title: fullTitleAt(chronicle, wait), people: [] as string[] },
    ]),
  );
  for (const task of instance.tasks) {
    if (task.status !== 'PENDING') continue;
    if (!steps.has(task.visit))
      steps.set(task.visit, { title: fullTitleAt(chronicle, task), people: [] });
    steps.get(task.visit)!.people.push(task.assignee);
  }
  return (
    steps.size > 0 && (
      <Notice>
        {[...steps].map(([visit, { title, people }]) => (
          <p key={visit}>
            <strong>{title}</strong>
            {people.length > 0 &&
              ` · ${t('viewer.waiting-for', { names: namesOf(chronicle, people) })}`}
          </p>
        ))}
      </Notice>
    )
  );
}

/** Where a request stands, and how it got there. */
export function RequestPanel({ chronicle, instance }: RequestPanelProps) {
  const { name, code } = chronicle.at()!.flow;
  return (
    <div className="afd-pad afd-stack">
      <div className="afd-row">
        <strong className="afd-grow afd-viewer-title">{name?.trim() || code}</strong>
        <StatusBadge chronicle={chronicle} />
      </div>
      <Outcome chronicle={chronicle} />
      <OpenSteps chronicle={chronicle} instance={instance} />
      <Timeline chronicle={chronicle} fileName={`${code}-${instance.id}`} />
    </div>
  );
}
