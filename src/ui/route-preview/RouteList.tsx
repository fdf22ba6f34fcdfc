import { useMemo, useState, type ReactNode } from 'react';
import type { Preview } from '../../core/engine/types.ts';
import type { EntryOf, Place } from '../../core/model/history.ts';
import type { NodeType } from '../../core/model/node.ts';
import { KIND_ICONS } from '../canvas/kind-icons.ts';
import { Button } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { useApproverWords } from '../people/approver-words.ts';
import { branchVerdicts } from '../timeline/branch-reasons.ts';
import { fullTitleAt, namesOf, type Chronicle } from '../timeline/chronicle.ts';
import { peopleReasons } from '../timeline/people-reasons.ts';
import { Verdicts } from '../timeline/Verdicts.tsx';
import { routeMessages } from './messages.ts';

interface Stop {
  entry: EntryOf<'assigned' | 'notified' | 'branched' | 'wait-opened'>;
  /** A step that is still open when this one starts. */
  alongside?: Place;
}

const PAGE = 30;

function stopsOf({ history, stopped }: Preview): Stop[] {
  const open = new Map<number, Place>();
  const stops: Stop[] = [];
  for (const entry of history.slice(0, stopped?.visit)) {
    const { type } = entry;
    if (type === 'step-decided' || type === 'wait-closed') open.delete(entry.visit);
    else if (type === 'notified' || type === 'branched') stops.push({ entry });
    else if (type === 'assigned' || type === 'wait-opened') {
      stops.push({ entry, alongside: open.values().next().value });
      if (type === 'wait-opened' || entry.outcome === 'asked') open.set(entry.visit, entry);
    }
  }
  return stops;
}

function Row({
  kind,
  title,
  aside,
  children,
}: {
  kind: NodeType;
  title: string;
  aside?: string;
  children?: ReactNode;
}) {
  const Icon = KIND_ICONS[kind];
  return (
    <li className="afd-route-stop">
      <span className="afd-kind-icon" data-kind={kind}>
        <Icon aria-hidden />
      </span>
      <div className="afd-grow">
        <p className="afd-route-title">
          <strong>{title}</strong> {aside && <span className="afd-badge">{aside}</span>}
        </p>
        {children}
      </div>
    </li>
  );
}

function StopRow({ chronicle, entry, alongside }: Stop & { chronicle: Chronicle }) {
  const t = useText(routeMessages);
  const { vote } = useApproverWords();
  const node = chronicle.vertexAt(entry)?.node;
  const hints = alongside
    ? [t('route.alongside', { step: fullTitleAt(chronicle, alongside) })]
    : [];
  let people: string[] | undefined;
  if (entry.type === 'assigned' || entry.type === 'notified') {
    people = 'people' in entry ? entry.people.map(({ userId }) => userId) : entry.recipients;
    hints.unshift(...peopleReasons(chronicle, entry));
  }
  const absence =
    entry.type === 'assigned' && entry.outcome === 'skipped' ? 'route.skipped' : 'route.nobody';
  const rule = node?.type === 'TASK' && people!.length > 1 ? vote(node) : undefined;
  return (
    <Row kind={node?.type ?? 'TASK'} title={fullTitleAt(chronicle, entry)} aside={rule}>
      {people && <p>{namesOf(chronicle, people) || t(absence)}</p>}
      {entry.type === 'branched' && <Verdicts verdicts={branchVerdicts(chronicle, entry)} />}
      {hints.map((hint) => (
        <p key={hint} className="afd-hint">
          {hint}
        </p>
      ))}
    </Row>
  );
}

/** A preview as a list: each step with its people, each choice with its reasons, and the outcome. */
export function RouteList({ chronicle, preview }: { chronicle: Chronicle; preview: Preview }) {
  const t = useText(routeMessages);
  const [most, setMost] = useState(PAGE);
  const stops = useMemo(() => stopsOf(preview), [preview]);
  const { status, explanation, steps } = preview;
  const isUnasked = status === 'APPROVED' && steps.every(({ outcome }) => outcome !== 'asked');
  const ending = status === 'WITHDRAWN' ? 'REJECTED' : status;
  return (
    <ol className="afd-route" aria-label={t('route.title')}>
      {stops.slice(0, most).map((stop, index) => (
        <StopRow key={index} chronicle={chronicle} {...stop} />
      ))}
      {stops.length > most && (
        <li className="afd-route-stop">
          <Button small onClick={() => setMost(most * 2)}>
            {t('route.more', { count: Math.min(most, stops.length - most) })}
          </Button>
        </li>
      )}
      <Row
        kind={ending === 'APPROVED' ? 'END' : ending === 'PENDING' ? 'WAIT' : 'REJECT'}
        title={t(isUnasked ? 'route.unasked' : `route.${ending}`)}
      >
        {explanation && <p className="afd-hint">{chronicle.formatter.translate(explanation)}</p>}
      </Row>
    </ol>
  );
}
