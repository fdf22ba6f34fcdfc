import { ChevronUp } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import type { Issue } from '../../core/validation/issue.ts';
import { Button } from '../controls/Button.tsx';
import { TONE_ICONS } from '../controls/status.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { problemMessages } from './messages.ts';
import { ProblemRow } from './ProblemRow.tsx';
import { toneOf } from './tone.ts';

const PAGE_SIZE = 30;
/** Long enough for the edit's own announcement to be heard, and for half-typed text to pass. */
const ANNOUNCE_AFTER_MS = 800;

function useSummary(errors: number, warnings: number): string {
  const t = useText(problemMessages);
  const { announce } = useHost();
  const parts = {
    errors: t('problems.errors', { count: errors }),
    warnings: t('problems.warnings', { count: warnings }),
  };
  let summary = errors ? parts.errors : warnings ? parts.warnings : t('problems.none');
  if (errors && warnings) summary = t('problems.counts', parts);

  const counts = `${errors} ${warnings}`;
  const announced = useRef(counts);
  useEffect(() => {
    if (announced.current === counts) return;
    const timer = setTimeout(() => {
      announced.current = counts;
      announce(summary);
    }, ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [counts, summary, announce]);
  return summary;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[aria-expanded], li')];
  const at = stops.findIndex((stop) => stop.contains(event.target as Node));
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 1, End: stops.length - 1 }[event.key];
  const stop = to === undefined ? undefined : stops[to];
  if (!stop) return;
  event.preventDefault();
  (stop.querySelector('button') ?? stop).focus();
}

function ProblemList({ id, issues }: { id: string; issues: readonly Issue[] }) {
  const t = useText(problemMessages);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const left = issues.length - limit;
  // Rows are keyed by place in the list, so the focus stays where it is while problems come and go.
  const rows = issues.slice(0, limit).map((issue, index) => (
    <li key={index}>
      <ProblemRow issue={issue} />
    </li>
  ));
  const showMore = (button: HTMLElement) => {
    const item = button.parentElement;
    setLimit(limit + PAGE_SIZE);
    queueMicrotask(() => item?.querySelector('button')?.focus());
  };
  if (left > 0) {
    rows.push(
      <li key={limit}>
        <Button small variant="quiet" onClick={(event) => showMore(event.currentTarget)}>
          {t('problems.more', { count: left })}
        </Button>
      </li>,
    );
  }
  return (
    <ul id={id} className="afd-problem-list">
      {rows}
    </ul>
  );
}

/** The bar at the bottom: how many problems there are, the first of them, and on request all. */
export function ProblemsPanel() {
  const t = useText(problemMessages);
  const listId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const shown = useDesigner((state) => state.problems.shown);
  const fresh = useDesigner((state) => state.fresh);
  const [wantsOpen, setOpen] = useState(false);
  const errors = useMemo(() => shown.filter(({ severity }) => severity === 'error'), [shown]);
  const issues = useMemo(
    () => [...errors, ...shown.filter(({ severity }) => severity !== 'error')],
    [errors, shown],
  );
  const summary = useSummary(errors.length, issues.length - errors.length);
  const [first] = issues;
  const isOpen = wantsOpen && first !== undefined;
  const worst = errors.find((issue) => toneOf(issue, fresh) === 'error') ?? first;
  const tone = worst ? toneOf(worst, fresh) : 'success';
  const Icon = TONE_ICONS[tone];

  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    if (event.key !== 'Escape' || !isOpen) return moveFocus(event);
    event.stopPropagation();
    setOpen(false);
    toggle.current?.focus();
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- keys of its buttons
    <div
      className="afd-problems"
      role="group"
      aria-label={t('problems.title')}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div className="afd-problems-bar">
        {first ? (
          <button
            ref={toggle}
            type="button"
            className="afd-problems-count"
            data-tone={tone}
            aria-expanded={isOpen}
            aria-controls={isOpen ? listId : undefined}
            onClick={() => setOpen(!isOpen)}
          >
            <Icon aria-hidden />
            {summary}
            <ChevronUp aria-hidden />
          </button>
        ) : (
          <span className="afd-problems-count" data-tone={tone}>
            <Icon aria-hidden />
            {summary}
          </span>
        )}
        {first && !isOpen && <ProblemRow issue={first} />}
      </div>
      {isOpen && <ProblemList id={listId} issues={issues} />}
    </div>
  );
}
