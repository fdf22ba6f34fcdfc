import { useEffect, useMemo, useState } from 'react';
import { playMove, replay, type Replay } from '../../core/analysis/moves.ts';
import type { Engine, PreviewRequest } from '../../core/engine/types.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';
import { useLatest } from '../host/use-stable.ts';
import { useAnswer } from '../route-preview/use-answer.ts';
import { frameAfter, frameBefore, framesOf, lastFrame, usualMove, type Frame } from './frames.ts';

type Moves = readonly ScenarioMove[];

interface RunOptions {
  engine: Engine | undefined;
  request: PreviewRequest | undefined;
  /** Undefined until the request is submitted. */
  moves: Moves | undefined;
  onMoves(this: void, moves: Moves): void;
  forget(this: void): void;
}

/** What has been worked out for some moves, so that one more needs no replay of them all. */
interface Known extends Pick<RunOptions, 'engine' | 'request' | 'moves'>, Replay {
  frame: Frame;
}

interface Attempt {
  move: ScenarioMove;
  /** What follows from it is shown node by node, and not all at once. */
  isStepwise: boolean;
  /** It lapses once anything else is on show. */
  from: Known;
}

/** A replay opens at its end and a new request at its start. After an edit, the place is kept. */
function openingFrame({ turns }: Replay, moves: Moves, earlier: Known | undefined): Frame {
  const kept = earlier?.moves === moves ? earlier.frame : undefined;
  const frames = kept && turns[kept.turn] && framesOf(turns, kept.turn);
  const usual = moves.length > 0 ? lastFrame(turns) : framesOf(turns, 0)[0]!;
  return frames?.find(({ shown }) => shown === kept?.shown) ?? usual;
}

/** A simulated request: its moves are made on the engine, and shown one frame at a time. */
export function useRun({ engine, request, moves, onMoves, forget }: RunOptions) {
  const [known, setKnown] = useState<Known>();
  const [attempt, setAttempt] = useState<Attempt>();
  const run =
    known && known.engine === engine && known.request === request && known.moves === moves
      ? known
      : undefined;

  const needsReplay = !run;
  const askReplay = useMemo(
    () =>
      engine && request && moves && needsReplay ? () => replay(engine, request, moves) : undefined,
    [engine, request, moves, needsReplay],
  );
  const replayed = useAnswer(askReplay, forget);
  if (moves && replayed.isCurrent && replayed.value?.ok) {
    const { turns, stuck } = replayed.value;
    setKnown({
      engine,
      request,
      moves,
      turns,
      stuck,
      frame: openingFrame({ turns }, moves, known),
    });
  }

  const pending = attempt?.from === run ? attempt : undefined;
  const askMove = useMemo(() => {
    if (!pending) return undefined;
    const { from, move } = pending;
    return () => playMove(from.engine!, from.turns[from.frame.turn]!, move);
  }, [pending]);
  const played = useAnswer(askMove, forget);
  const outcome = played.isCurrent ? played.value : undefined;
  const keep = useLatest(() => {
    if (!pending || !outcome?.ok) return;
    const { from, move, isStepwise } = pending;
    const made = from.frame.turn;
    const turns = [...from.turns.slice(0, made + 1), outcome.turn];
    const all = [...from.moves!.slice(0, made), move];
    const frame = isStepwise ? framesOf(turns, made + 1)[0]! : lastFrame(turns);
    setKnown({ engine, request, moves: all, turns, frame });
    onMoves(all);
  });
  useEffect(keep, [outcome, keep]);

  const turn = run?.turns[run.frame.turn];
  const shown = run?.frame.shown;
  const history = useMemo(() => turn?.instance.history.slice(0, shown), [turn, shown]);
  const [before, after] = useMemo(
    () => (run ? [frameBefore(run.turns, run.frame), frameAfter(run.turns, run.frame)] : []),
    [run],
  );

  function act(move: ScenarioMove, isStepwise = false) {
    if (!run || !turn) return;
    setAttempt({
      move: { ...(turn.now > 0 && { after: turn.now }), ...move },
      isStepwise,
      from: run,
    });
  }
  const show = (frame: Frame | undefined) => run && frame && (() => setKnown({ ...run, frame }));
  const usual = turn && usualMove(turn);

  return {
    replayed,
    played,
    turn,
    history,
    frame: run?.frame,
    /** Whether all that the last move led to is on show, so that another can be made. */
    isSettled: !!turn && shown === turn.instance.history.length,
    stuck: run && !after ? run.stuck : undefined,
    refusal: outcome?.ok === false ? { move: pending!.move, error: outcome.error } : undefined,
    act,
    next: show(after) ?? (usual && (() => act(usual, true))),
    back: show(before),
  };
}

export type Run = ReturnType<typeof useRun>;
