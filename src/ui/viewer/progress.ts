import { isSamePath, type EntryOf, type HistoryEntry } from '../../core/model/history.ts';
import type { Mark, Marks, Tone } from '../canvas/marks.ts';
import { textOf } from '../locales/locale.ts';
import { namesOf, type Chronicle } from '../timeline/chronicle.ts';
import { undoneVisits } from '../timeline/undone.ts';
import { viewerMessages } from './messages.ts';

/** How the latest visit to a node stands. */
interface Stay {
  tone: Tone;
  /** Everyone whom it asks or tells. */
  people?: string[];
  /** The assignees of its open tasks, by task id. */
  open: Map<string, string>;
  votes: { APPROVED: string[]; REJECTED: string[] };
  outcome?: EntryOf<'assigned'>['outcome'];
  arrivals?: { arrived: number; expected: number };
}

type AtNode = Extract<HistoryEntry, { visit: number }>;

const closeTask = (stay: Stay, { taskId }: { taskId: string }) => stay.open.delete(taskId);
const finish = (stay: Stay) => Object.assign(stay, { tone: 'done', arrivals: undefined });

const EFFECTS: { [Type in AtNode['type']]?: (stay: Stay, entry: EntryOf<Type>) => unknown } = {
  // A queue is drawn up again when someone in it has left, without those who have voted.
  assigned(stay, { outcome, people }) {
    const { APPROVED, REJECTED } = stay.votes;
    stay.outcome = outcome;
    stay.people = [...APPROVED, ...REJECTED, ...people.map(({ userId }) => userId)];
  },
  notified: (stay, { recipients }) => (stay.people = recipients),
  'task-opened'(stay, { taskId, assignee }) {
    stay.open.set(taskId, assignee);
    stay.tone = 'active';
  },
  voted(stay, entry) {
    closeTask(stay, entry);
    stay.votes[entry.vote].push(entry.assignee);
  },
  'task-cancelled': closeTask,
  'task-moved': closeTask,
  resubmitted: finish,
  'step-decided': finish,
  'join-waiting': (stay, { arrived, expected }) =>
    Object.assign(stay, { tone: 'waiting', arrivals: { arrived, expected } }),
  'wait-opened': (stay) => (stay.tone = 'waiting'),
  'wait-closed': (stay, { outcome }) => outcome !== 'cancelled' && finish(stay),
  'subprocess-started': (stay) => (stay.tone = 'active'),
  'subprocess-ended': finish,
};

function trace({ history, vertexAt }: Chronicle, path: readonly string[]) {
  const undone = undoneVisits(history);
  const stays = new Map<string, Stay>();
  const edgeIds = new Set<string>();
  for (const entry of history) {
    if (!('visit' in entry) || undone.has(entry.visit)) continue;
    const { nodeId } = entry;
    const opensThisFlow =
      entry.type === 'subprocess-started' && isSamePath([...entry.path, nodeId], path);
    if (opensThisFlow) [stays, edgeIds].forEach((earlierRun) => earlierRun.clear());
    if (!isSamePath(entry.path, path)) continue;
    if (entry.type === 'entered') {
      stays.set(nodeId, { tone: 'done', open: new Map(), votes: { APPROVED: [], REJECTED: [] } });
      // A return puts the request on its target without crossing the edge that first led there.
      const before = history[entry.after ?? -1] as AtNode | undefined;
      const edgeId =
        entry.edgeId ??
        vertexAt(entry)?.incoming.find(({ edge }) => edge.from === before?.nodeId)?.edge.id;
      if (edgeId) edgeIds.add(edgeId);
    } else if (stays.has(nodeId)) EFFECTS[entry.type]?.(stays.get(nodeId)!, entry as never);
  }
  const last = history.at(-1);
  if (last?.type === 'ended') {
    for (const stay of stays.values()) if (stay.tone !== 'done') stay.tone = 'missed';
    const fault = [...(last.path ?? []), last.nodeId ?? ''];
    const stay = isSamePath(fault.slice(0, path.length), path) && stays.get(fault[path.length]!);
    if (stay) stay.tone = 'failed';
  }
  return { stays, edgeIds };
}

function noteOn(stay: Stay, chronicle: Chronicle, isPreview: boolean): string | undefined {
  const t = textOf(viewerMessages, chronicle.formatter);
  const { tone, people = [], open, votes, outcome, arrivals } = stay;
  // A card has room for two names, or for one and some words.
  const list = (ids: string[]) => namesOf(chronicle, ids, isPreview && ids.length < 3 ? 2 : 1);
  if (outcome && outcome !== 'asked') return t(`viewer.${outcome}`);
  if (isPreview || (!outcome && people.length > 0)) return list(people) || undefined;
  if (arrivals) return t('viewer.arrived', arrivals);
  if (tone === 'missed') return t('viewer.stopped');
  if (tone === 'active' && open.size > 0)
    return t('viewer.waiting-for', { names: list([...open.values()]) });
  if (tone === 'failed' && outcome) return t('viewer.rejected-by', { names: list(votes.REJECTED) });
  return votes.APPROVED.length > 0
    ? t('viewer.approved-by', { names: list(votes.APPROVED) })
    : undefined;
}

/**
 * How far a request has come in the flow at `path`, read from its history alone. A preview is
 * painted as the route to come, with everyone whom each step would ask.
 */
export function progressMarks(
  chronicle: Chronicle,
  path: readonly string[],
  isPreview = false,
): Marks {
  const { stays, edgeIds } = trace(chronicle, path);
  const passed: Mark = { tone: isPreview ? 'route' : 'done' };
  const nodes = new Map<string, Mark>();
  for (const [nodeId, stay] of stays) {
    const tone = isPreview && stay.tone !== 'failed' ? 'route' : stay.tone;
    nodes.set(nodeId, { tone, note: noteOn(stay, chronicle, isPreview) });
  }
  return { nodes, edges: new Map([...edgeIds].map((id) => [id, passed])), dimOthers: isPreview };
}

/** The nodes at which the request is held up, or at which it failed. */
export function heldAt({ nodes }: Marks): string[] {
  return [...nodes]
    .filter(([, { tone }]) => tone === 'active' || tone === 'waiting' || tone === 'failed')
    .map(([id]) => id);
}
