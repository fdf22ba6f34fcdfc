import { isBlank } from '../model/form.ts';
import { isSamePath, placeKey, type HistoryEntry } from '../model/history.ts';
import type { Instance } from '../model/instance.ts';
import type { ScenarioMove } from '../model/scenario.ts';
import { ALL, meets, type Forms } from './diagrams.ts';
import type { Goals, Layer } from './goals.ts';
import { addressOf, playMove, type Turn } from './moves.ts';
import type { Arc, Station } from './net.ts';
import type { Slot, Values } from './slots.ts';
import type { Study, Version } from './study.ts';

/** How many answers may lead nowhere new before a form is given up. */
const DEAD_ENDS = 200;
const DEAD_ENDS_WITH_EDITS = 30;

/** A request, and the moves that brought it there. */
export interface Position extends Turn {
  moves: ScenarioMove[];
}

export interface Errand {
  study: Study;
  version: Version;
  target: Arc;
  goals: Goals;
  /** Without the help of parallel branches, which might each leave an edit to the other. */
  ownGoals: Goals;
  /** What the values must be as the target is crossed. */
  wanted?: Forms;
}

export interface Steered {
  /** Just past the target. */
  arrival?: Position;
  /** Whether every order of answering the steps was tried, and each run was decided by the form alone. */
  isExhaustive: boolean;
  /** Whether some run ended for want of an approver. */
  lacksApprover: boolean;
  /** The stations that any run entered. */
  entered: Set<Station>;
}

/** Answering one open step, so that the form then has these values. */
interface Answer {
  station: Station;
  values: Values;
}

export function crosses(entry: HistoryEntry, { link, to }: Arc): boolean {
  return (
    entry.type === 'entered' &&
    entry.nodeId === to.vertex.node.id &&
    entry.edgeId === link?.edge.id &&
    isSamePath(entry.path, to.scope.path)
  );
}

const openIn = ({ tasks, waits }: Instance) => [
  ...tasks.filter(({ status }) => status === 'PENDING'),
  ...waits,
];

function errorSlot({ space }: Version, { scope, vertex: { node } }: Station): Slot | undefined {
  const key = node.type === 'ACTION' && node.errorField;
  return key ? space.slots.bindingsOf(scope).get(key)!.slot : undefined;
}

/** The values as they stand in a running request. */
export function valuesIn({ net, space }: Version, instance: Instance, submitted: Values): Values {
  const values = new Map(submitted);
  const calls = instance.subprocesses.map(
    (call) => [net.stationAt(call).outgoing[0]!.to.scope, call.form] as const,
  );
  for (const [scope, form] of [[net.root, instance.form] as const, ...calls]) {
    const bindings = space.slots.bindingsOf(scope);
    for (const key in form) values.set(bindings.get(key)!.slot, form[key]);
  }
  return values;
}

/** What to try next, the most promising first. */
function* answersTo(errand: Errand, instance: Instance, now: Values): Generator<Answer> {
  const { study, version, goals, ownGoals } = errand;
  const layersOf = ({ outgoing }: Station, among = goals) => among[outgoing[0]!.index]!;
  const rankOf = (station: Station) => layersOf(station)[0]?.rank ?? Number.MAX_VALUE;
  const open = [...new Set(openIn(instance).map(version.net.stationAt))]
    .filter((station) => version.hasEdits || layersOf(station).length > 0)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const tried = new Set<string>();
  function* offer(station: Station, values = unchanged(station)): Generator<Answer> {
    const edited = version.edits[station.index]!.map(({ slot }) => values.get(slot));
    const key = JSON.stringify([station.index, edited]);
    if (tried.size < tried.add(key).size) yield { station, values };
  }
  function unchanged(station: Station): Values {
    const slot = errorSlot(version, station);
    return slot ? new Map(now).set(slot, '') : now;
  }
  function* aiming(station: Station, layers: readonly Layer[]): Generator<Answer> {
    const edits = version.edits[station.index]!;
    const isFree = (slot: Slot) => edits.some((edit) => edit.slot === slot);
    for (const { set } of layers) {
      const values = edits[0]
        ? study.solve(set, unchanged(station), isFree)
        : meets(set, cells) && now;
      if (values) return yield* offer(station, values);
    }
  }

  const cells = version.hasEdits ? version.space.locateAll(now) : [];
  for (const among of version.hasEdits ? new Set([ownGoals, goals]) : []) {
    for (const station of open) yield* aiming(station, layersOf(station, among));
    for (const editor of open.filter(({ index }) => version.edits[index]![0])) {
      for (const other of open) if (other !== editor) yield* aiming(editor, layersOf(other, among));
    }
  }
  for (const station of open) yield* offer(station);
}

/** Approves or completes one step to its end. */
async function play({ version }: Errand, from: Position, now: Values, { station, values }: Answer) {
  const errors = errorSlot(version, station);
  const error = errors && (values.get(errors) as string);
  const changes = version.edits[station.index]!.flatMap(({ slot }) =>
    slot === errors || values.get(slot) === now.get(slot)
      ? []
      : [[slot.key, values.get(slot)] as const],
  );
  const { visit } = openIn(from.instance).find((open) => version.net.stationAt(open) === station)!;
  const moves: ScenarioMove[] = [];
  let turn: Turn = from;
  for (let open; (open = openIn(turn.instance).find((each) => each.visit === visit));) {
    const move: ScenarioMove = {
      type: 'assignee' in open ? 'approve' : isBlank(error) ? 'complete' : 'fail',
      ...addressOf(open),
      ...(changes.length > 0 && moves.length === 0 && { form: Object.fromEntries(changes) }),
      ...(!isBlank(error) && { message: error }),
    };
    // A stand-in's id would not fit the directory that replays the move.
    delete move.assignee;
    const played = await playMove(version.draft.engine(), turn, move);
    if (!played.ok) return undefined;
    turn = played.turn;
    moves.push(move);
    version.space.meter.spend(40 + turn.instance.tasks.length / 8);
  }
  return { ...turn, moves: [...from.moves, ...moves] };
}

function stateOf(instance: Instance): string {
  const { form, subprocesses, joins } = instance;
  const arrived = joins.flatMap(({ arrivals, path }) =>
    arrivals.map(({ edgeId }) => [...path, edgeId].join()),
  );
  const open = [...openIn(instance).map(placeKey), ...arrived].sort();
  return JSON.stringify([open, form, subprocesses.map((call) => call.form)]);
}

/** Drives one request through the real engine to the target, choosing who answers first and what they edit. */
export async function steer(errand: Errand, submitted: Values): Promise<Steered> {
  const { study, version, target, wanted = ALL } = errand;
  const { net, space, draft } = version;
  const result: Steered = { isExhaustive: true, lacksApprover: false, entered: new Set() };
  const seen = new Set<string>();
  const stack: { position: Position; now: Values; answers: Generator<Answer> }[] = [];

  function arriveAt(position: Position | undefined, known: number): void {
    if (!position) return void (result.isExhaustive = false);
    const { instance } = position;
    const now = valuesIn(version, instance, submitted);
    for (const entry of instance.history.slice(known)) {
      if (entry.type === 'entered') result.entered.add(net.stationAt(entry));
      if (crosses(entry, target) && (wanted === ALL || meets(wanted, space.locateAll(now)))) {
        result.arrival = position;
      }
    }
    result.lacksApprover ||= instance.reason === 'no-approver';
    const state = stateOf(instance);
    if (instance.status !== 'PENDING' || seen.has(state)) return;
    seen.add(state);
    stack.push({ position, now, answers: answersTo(errand, instance, now) });
  }

  const { code, version: number } = draft.plan.flow;
  const { form } = study.exampleOf(version, submitted);
  const request = { code, version: number, applicant: study.applicantOf(submitted), form };
  const first = await draft.engine().start({ ...request, id: 'example', now: 0 });
  arriveAt(first.ok ? { instance: first.instance, now: 0, moves: [] } : undefined, 0);
  let deadEnds = version.hasEdits ? DEAD_ENDS_WITH_EDITS : DEAD_ENDS;
  while (
    stack[0] &&
    !result.arrival &&
    deadEnds > 0 &&
    seen.size < 4 * net.stations.length + DEAD_ENDS
  ) {
    const depth = stack.length;
    const { position, now, answers } = stack.at(-1)!;
    const answer = answers.next();
    if (answer.done) stack.pop();
    else
      arriveAt(await play(errand, position, now, answer.value), position.instance.history.length);
    if (stack.length === depth) deadEnds--;
    await space.meter.pace();
  }
  result.isExhaustive &&= stack.length === 0 && !result.lacksApprover;
  return result;
}
