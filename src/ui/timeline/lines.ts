import type { EntryOf, HistoryEntry } from '../../core/model/history.ts';
import { fieldLabel } from '../../core/model/field.ts';
import { isMerge, reachFrom } from '../../core/model/graph.ts';
import { valueWords } from '../form/value-words.ts';
import { durationWords } from '../locales/duration.ts';
import { textOf, type Translate } from '../locales/locale.ts';
import { branchVerdicts, type Verdict } from './branch-reasons.ts';
import { fieldsAt, fullTitleAt, namesOf, titleAt, type Chronicle } from './chronicle.ts';
import { timelineMessages } from './messages.ts';
import { peopleReasons } from './people-reasons.ts';

/** One history entry in words. */
export interface Line {
  text: string;
  /** The step at which it happened. */
  step?: string;
  tone?: 'success' | 'warning' | 'error' | 'info';
  details?: string[];
  verdicts?: Verdict[];
  comment?: string;
}

interface Voice {
  chronicle: Chronicle;
  t: Translate<typeof timelineMessages>;
  name(this: void, id?: string): string;
  /** How many names a list may have. */
  most?: number;
}

interface Wording<Entry> {
  /** Leaves out what another line already says. */
  isTold?(entry: Entry, chronicle: Chronicle): boolean;
  tell(entry: Entry, voice: Voice): Line;
}

export const STATUS_TONES = {
  PENDING: 'info',
  APPROVED: 'success',
  REJECTED: 'error',
  WITHDRAWN: 'warning',
} as const;

function assigned(entry: EntryOf<'assigned'>, { chronicle, t, most }: Voice): Line {
  const asked = entry.people.filter(({ carriedFrom }) => !carriedFrom).map(({ userId }) => userId);
  const details = peopleReasons(chronicle, entry);
  if (entry.outcome === 'nobody') return { text: t('timeline.nobody'), tone: 'error', details };
  // Under ANY or RATIO, earlier approvals can decide a step before the others are asked.
  const next = chronicle.history[entry.visit + 2 + entry.people.length - asked.length];
  if (asked.length === 0 || next?.type === 'step-decided')
    return { text: t('timeline.not-asked'), details };
  const isInTurn = entry.strategy === 'SEQUENTIAL' && asked.length > 1;
  const names = namesOf(chronicle, asked, most);
  return { text: t(isInTurn ? 'timeline.asked-in-turn' : 'timeline.asked', { names }), details };
}

function formChanged(entry: EntryOf<'form-changed'>, { chronicle, t, name }: Voice): Line {
  const { formatter, names } = chronicle;
  const details = fieldsAt(chronicle, entry.formPath)
    .filter(({ key }) => key in entry.changes)
    .map((field) =>
      t('timeline.change', {
        field: fieldLabel(field),
        before: valueWords(field, entry.before[field.key], formatter, names),
        after: valueWords(field, entry.changes[field.key], formatter, names),
      }),
    );
  const edit = entry.actor ? 'timeline.edited' : 'timeline.filled';
  const key = entry.cause === 'return' ? 'timeline.rolled-back' : edit;
  return { text: t(key, { actor: name(entry.actor) }), details };
}

function waitOpened(entry: EntryOf<'wait-opened'>, { chronicle, t }: Voice): Line {
  const { kind, attempt, dueAt, at } = entry;
  if (kind === 'ACTION')
    return { text: t(attempt > 1 ? 'timeline.retry' : 'timeline.action', { attempt }) };
  if (dueAt === undefined) return { text: t('timeline.wait') };
  const node = chronicle.vertexAt(entry)?.node;
  const key = node?.type === 'WAIT' && node.event ? 'timeline.wait-either' : 'timeline.wait-time';
  return {
    text: t(key, { duration: durationWords((dueAt - at) / 1000, chronicle.formatter.locale) }),
  };
}

function waitClosed({ outcome, message }: EntryOf<'wait-closed'>, { t }: Voice): Line {
  return {
    text: t(`timeline.${outcome as Exclude<typeof outcome, 'cancelled'>}`),
    tone: outcome === 'completed' || outcome === 'elapsed' ? 'success' : 'error',
    details: message ? [message] : [],
  };
}

/** Whether this task's opening is a new turn, which no earlier line has announced. */
function isLaterTurn(entry: EntryOf<'task-opened'>, { history }: Chronicle): boolean {
  const step = history[entry.visit + 1];
  if (step?.type !== 'assigned' || step.strategy !== 'SEQUENTIAL') return false;
  for (let index = history.indexOf(entry, entry.visit) - 1; ; index--) {
    const before = history[index];
    if (before?.type !== 'voted') return false;
    if (before.by !== 'carry-over') return true;
  }
}

const WORDINGS: { [Type in HistoryEntry['type']]: Wording<EntryOf<Type>> | undefined } = {
  started: {
    tell: ({ actor }, { t, name }) => ({
      text: t('timeline.started', { actor: name(actor) }),
      tone: 'info',
    }),
  },
  resubmitted: {
    tell: ({ actor }, { t, name }) => ({
      text: t('timeline.resubmitted', { actor: name(actor) }),
      tone: 'info',
    }),
  },
  entered: {
    isTold: (entry, { vertexAt }) => vertexAt(entry)?.node.type === 'PARALLEL_GATEWAY_FORK',
    tell: (entry, { chronicle, t }) => ({
      text: t('timeline.forked', { count: chronicle.vertexAt(entry)!.outgoing.length }),
    }),
  },
  branched: {
    tell(entry, { chronicle, t }) {
      const links = chronicle.at(entry.path)?.linksById;
      const targets = entry.taken.map((id) => {
        // A merge is no destination that a reader knows, so the step after it is named.
        const first = links?.get(id)?.target;
        const onward = reachFrom(first ? [first] : [], 'forward', ({ source }) => isMerge(source));
        return titleAt(chronicle, { nodeId: [...onward].at(-1)?.node.id, path: entry.path });
      });
      const text = t(targets.length > 0 ? 'timeline.branched' : 'timeline.no-branch', { targets });
      return { text, verdicts: branchVerdicts(chronicle, entry) };
    },
  },
  'join-waiting': {
    tell: ({ arrived, expected }, { t }) => ({
      text: t('timeline.join-waiting', { arrived, expected }),
    }),
  },
  'join-fired': { tell: (_entry, { t }) => ({ text: t('timeline.join-fired') }) },
  assigned: { tell: assigned },
  'task-opened': {
    isTold: isLaterTurn,
    tell: ({ assignee }, { t, name }) => ({ text: t('timeline.turn', { name: name(assignee) }) }),
  },
  'task-cancelled': undefined,
  voted: {
    isTold: ({ by }) => by !== 'carry-over',
    tell: ({ vote, by, assignee }, { t, name }) => ({
      text: t(`timeline.${vote}.${by === 'timer' ? by : 'person'}`, { name: name(assignee) }),
      tone: STATUS_TONES[vote],
    }),
  },
  'step-decided': {
    isTold: ({ total }) => total > 1,
    tell({ outcome, approved, rejected, total }, { t }) {
      const isBySigner = outcome === 'REJECTED' && rejected === 0;
      const key = isBySigner
        ? 'timeline.signer-rejected'
        : (`timeline.decided.${outcome}` as const);
      return { text: t(key, { approved, rejected, total }) };
    },
  },
  'task-moved': {
    tell: ({ how, assignee, to }, { t, name }) => ({
      text: t(`timeline.${how}`, { name: name(assignee), to: name(to) }),
      tone: how === 'escalate' ? 'warning' : 'info',
    }),
  },
  'signer-added': {
    tell: ({ actor, to }, { t, name }) => ({
      text: t('timeline.signer-added', { actor: name(actor), to: name(to) }),
      tone: 'info',
    }),
  },
  'timer-fired': {
    isTold: ({ did }) => did === 'REMIND',
    tell: (entry, { chronicle, t, name }) => ({
      text: t('timeline.reminded', {
        name: name(entry.assignee),
        duration: durationWords(entry.afterSeconds, chronicle.formatter.locale),
      }),
      details: entry.do === 'ESCALATE' ? [t('timeline.no-leader')] : [],
      tone: 'warning',
    }),
  },
  returned: {
    tell({ actor, to: nodeId, toPath: path }, { chronicle, t, name }) {
      const isStart = chronicle.vertexAt({ nodeId, path })?.node.type === 'START';
      const params = { actor: name(actor), to: fullTitleAt(chronicle, { nodeId, path }) };
      return {
        text: t(isStart ? 'timeline.returned-to-applicant' : 'timeline.returned', params),
        tone: 'warning',
      };
    },
  },
  'form-changed': { tell: formChanged },
  notified: {
    tell: (entry, { chronicle, t, most }) => ({
      text: t(entry.recipients.length > 0 ? 'timeline.notified' : 'timeline.not-notified', {
        names: namesOf(chronicle, entry.recipients, most),
      }),
      details: peopleReasons(chronicle, entry),
    }),
  },
  'wait-opened': { tell: waitOpened },
  'wait-closed': {
    isTold: ({ outcome }) => outcome !== 'cancelled',
    tell: waitClosed,
  },
  'subprocess-started': {
    tell(entry, { chronicle, t }) {
      const called = chronicle.at([...entry.path, entry.nodeId])?.flow;
      return {
        text: t('timeline.subprocess-started', {
          flow: called?.name?.trim() || titleAt(chronicle, entry),
        }),
      };
    },
  },
  'subprocess-ended': { tell: (_entry, { t }) => ({ text: t('timeline.subprocess-ended') }) },
  ended: {
    tell: ({ status, reason, explanation, actor }, { chronicle, t, name }) => ({
      text: t(`timeline.ended.${status}`, { actor: actor === undefined ? '' : name(actor) }),
      tone: STATUS_TONES[status],
      details: explanation
        ? [chronicle.formatter.translate(explanation)]
        : reason === 'condition-error'
          ? [t('timeline.condition-error')]
          : [],
    }),
  },
};

const wordingOf = ({ type }: HistoryEntry) => WORDINGS[type] as Wording<HistoryEntry> | undefined;

/** The places in the history of the entries that have a line. It words none of them, so it is quick. */
export function toldIndexes(
  chronicle: Chronicle,
  from = 0,
  to = chronicle.history.length,
): number[] {
  const indexes: number[] = [];
  for (let index = from; index < to; index++) {
    const entry = chronicle.history[index]!;
    const wording = wordingOf(entry);
    if (wording && (wording.isTold?.(entry, chronicle) ?? true)) indexes.push(index);
  }
  return indexes;
}

/** The line for one of `toldIndexes`. */
export function lineAt(chronicle: Chronicle, index: number, most?: number): Line {
  const entry = chronicle.history[index]!;
  const t = textOf(timelineMessages, chronicle.formatter);
  const name = (id?: string) => (id === undefined ? '' : chronicle.names.nameOf('user', id));
  const isAtStep =
    'visit' in entry && (entry.path.length > 0 || chronicle.vertexAt(entry)?.node.type !== 'START');
  return {
    ...wordingOf(entry)!.tell(entry, { chronicle, t, name, most }),
    step: isAtStep ? fullTitleAt(chronicle, entry) : undefined,
    comment: 'comment' in entry ? entry.comment : undefined,
  };
}

/** Everything that a line says besides its sentence. */
export function detailsOf({ verdicts = [], details = [] }: Line): string[] {
  return [...verdicts.map(({ text }) => text), ...details];
}
