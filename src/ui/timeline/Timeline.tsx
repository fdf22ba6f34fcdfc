import { useMemo, useState } from 'react';
import { formAt } from '../../core/engine/form-at.ts';
import { Button } from '../controls/Button.tsx';
import { FormSummary } from '../form/FieldValue.tsx';
import { useText } from '../locales/locale.ts';
import { fieldsAt, type Chronicle } from './chronicle.ts';
import { ExportTimeline } from './ExportTimeline.tsx';
import { lineAt, toldIndexes } from './lines.ts';
import { timelineMessages } from './messages.ts';
import { elapsedWords } from './time-words.ts';
import { undoneVisits } from './undone.ts';
import { Verdicts } from './Verdicts.tsx';

interface TimelineProps {
  chronicle: Chronicle;
  fileName: string;
  /** Its times count from the submission, and are no dates. */
  isSimulated?: boolean;
}

const FIRST_PAGE = 40;
const PAGE = 200;
/** What people did, and so where a reader may want to see the form that they saw. */
const HAS_FORM = new Set(['started', 'resubmitted', 'voted', 'returned', 'wait-closed', 'ended']);

function Item({
  chronicle,
  index,
  time,
  isUndone,
}: {
  chronicle: Chronicle;
  index: number;
  time?: string;
  isUndone: boolean;
}) {
  const t = useText(timelineMessages);
  const [showsForm, setShowsForm] = useState(false);
  const line = useMemo(() => lineAt(chronicle, index), [chronicle, index]);
  const entry = chronicle.history[index]!;
  const path = 'visit' in entry ? entry.path : [];
  const fields = HAS_FORM.has(entry.type) ? fieldsAt(chronicle, path) : [];
  return (
    <li className="afd-event" data-tone={isUndone ? undefined : line.tone}>
      {time && (
        // The server's time zone is not the reader's.
        <p className="afd-event-time" suppressHydrationWarning>
          {time}
        </p>
      )}
      <div className="afd-event-body">
        <div className="afd-event-head">
          <p className="afd-grow">
            <span className="afd-event-text">{line.text}</span>
            {line.step && <span className="afd-event-step"> · {line.step}</span>}
            {isUndone && (
              <>
                {' '}
                <span className="afd-badge">{t('timeline.undone')}</span>
              </>
            )}
          </p>
          {fields.length > 0 && (
            <button
              type="button"
              className="afd-event-form"
              aria-label={t('timeline.form-at', { event: line.text })}
              aria-expanded={showsForm}
              onClick={() => setShowsForm(!showsForm)}
            >
              {t('timeline.form')}
            </button>
          )}
        </div>
        {line.verdicts && <Verdicts verdicts={line.verdicts} />}
        {line.details?.map((detail, at) => (
          <p key={at} className="afd-hint">
            {detail}
          </p>
        ))}
        {line.comment && <p className="afd-event-comment">{line.comment}</p>}
        {showsForm && (
          <FormSummary fields={fields} value={formAt(chronicle.history, index, path)} />
        )}
      </div>
    </li>
  );
}

/** A request's history in sentences, oldest first. Of a long one, only the latest part is drawn at first. */
export function Timeline({ chronicle, fileName, isSimulated = false }: TimelineProps) {
  const t = useText(timelineMessages);
  const {
    history,
    formatter: { locale },
  } = chronicle;
  const [most, setMost] = useState(FIRST_PAGE);
  const told = useMemo(() => toldIndexes(chronicle), [chronicle]);
  const undone = useMemo(() => undoneVisits(history), [history]);
  const dates = useMemo(
    () => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    [locale],
  );
  const shown = told.slice(-most);
  const times = shown.map((index) => {
    const { at } = history[index]!;
    return isSimulated ? (at > 0 ? `+ ${elapsedWords(at, locale)}` : '') : dates.format(at);
  });
  return (
    <div className="afd-stack-tight" role="group" aria-label={t('timeline.title')}>
      <div className="afd-timeline-head">
        <strong>{t('timeline.title')}</strong>
        <ExportTimeline chronicle={chronicle} fileName={fileName} isSimulated={isSimulated} />
      </div>
      {told.length > most && (
        <Button small onClick={() => setMost(most + PAGE)}>
          {t('timeline.earlier', { count: Math.min(PAGE, told.length - most) })}
        </Button>
      )}
      <ol className="afd-timeline">
        {shown.map((index, at) => {
          const entry = history[index]!;
          return (
            <Item
              key={index}
              chronicle={chronicle}
              index={index}
              time={times[at] === times[at - 1] ? undefined : times[at]}
              isUndone={entry.type === 'voted' && undone.has(entry.visit)}
            />
          );
        })}
      </ol>
    </div>
  );
}
