import type { Engine, PreviewRequest, RefusalDetails } from '../engine/types.ts';
import type { Message } from '../messages/message.ts';
import { failure, type Result } from '../messages/result.ts';
import type { Command } from '../model/command.ts';
import { isSamePath, type Place } from '../model/history.ts';
import type { Instance, Task, Wait } from '../model/instance.ts';
import type { ScenarioMove } from '../model/scenario.ts';
import { say } from './scenario-messages.ts';

/** A request between two moves. It was submitted at time 0. */
export interface Turn {
  instance: Instance;
  now: number;
}

export interface Replay {
  /** The request as submitted, then after each move that could be made. */
  turns: Turn[];
  /** Why the next move could not. */
  stuck?: Message;
}

type Played = Result<{ turn: Turn }, RefusalDetails>;

/** Who reassigns and cancels. The engine does not ask that they be in the directory. */
export const ADMINISTRATOR = 'administrator';

/** Past this many timers in one jump of the clock, the rest fire together at its end. */
const MOST_TICKS = 500;

/** The part of a move that says which task or wait it answers. */
export function addressOf(open: Task | Wait): Pick<ScenarioMove, 'nodeId' | 'path' | 'assignee'> {
  return {
    nodeId: open.nodeId,
    ...(open.path.length > 0 && { path: open.path }),
    ...('assignee' in open && { assignee: open.assignee }),
  };
}

function commandFor(instance: Instance, move: ScenarioMove, now: number): Command | undefined {
  const { type, nodeId, path = [], assignee, actor, to, toPath, form, comment, message } = move;
  const isHere = (place: Place) => place.nodeId === nodeId && isSamePath(place.path, path);
  if (type === 'tick') return { type, now };
  if (type === 'complete' || type === 'fail') {
    const wait = instance.waits.find(isHere);
    return wait && { type, now, waitId: wait.id, actor, form, comment, message };
  }
  if (type === 'cancel') return { type, now, actor: actor ?? ADMINISTRATOR, comment };
  if (type === 'resubmit' || type === 'withdraw') {
    const whole = type === 'resubmit' && { form: form ?? instance.form };
    return { type, now, actor: actor ?? instance.applicant, comment, ...whole } as Command;
  }
  const task = instance.tasks.find(
    (each) =>
      each.status === 'PENDING' && isHere(each) && each.assignee === (assignee ?? each.assignee),
  );
  const usualActor = type === 'reassign' ? ADMINISTRATOR : task?.assignee;
  const keys = { actor: actor ?? usualActor, to, path: toPath, form, comment };
  return task && ({ type, now, taskId: task.id, ...keys } as Command);
}

/** Makes one move. On the way to its time, each timer fires when it is due, as on a server. */
export async function playMove(engine: Engine, turn: Turn, move: ScenarioMove): Promise<Played> {
  const now = Math.max(turn.now, move.after ?? 0);
  let { instance } = turn;
  for (let ticks = 0; ticks < MOST_TICKS && (instance.nextDueAt ?? now) < now; ticks++) {
    const ticked = await engine.apply(instance, { type: 'tick', now: instance.nextDueAt! });
    if (!ticked.ok) return ticked;
    instance = ticked.instance;
  }
  const command = commandFor(instance, move, now);
  if (!command) return failure('move-not-open', say('scenario.not-open'));
  const applied = await engine.apply(instance, command);
  return applied.ok ? { ok: true, turn: { instance: applied.instance, now } } : applied;
}

/** Submits a request and makes the moves in order, for as long as they fit the flow. */
export async function replay(
  engine: Engine,
  request: PreviewRequest,
  moves: readonly ScenarioMove[],
): Promise<Result<Replay, RefusalDetails>> {
  const started = await engine.start({ ...request, id: 'scenario', now: 0 });
  if (!started.ok) return started;
  const turns = [{ instance: started.instance, now: 0 }];
  for (const move of moves) {
    const played = await playMove(engine, turns.at(-1)!, move);
    if (!played.ok) {
      const stuck = say('scenario.stuck', { number: turns.length, cause: played.error });
      return { ok: true, turns, stuck };
    }
    turns.push(played.turn);
  }
  return { ok: true, turns };
}
