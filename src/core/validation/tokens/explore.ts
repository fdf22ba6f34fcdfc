import { strongComponents } from '../traversal.ts';
import type { Arc, Station } from './net.ts';

/** Where the tokens are, with the move that put some of them there. */
export interface State {
  /** Sorted by arc id; an arc appears once for each token on it. */
  tokens: Arc[];
  added: readonly Arc[];
  previous?: State;
}

export interface Fault {
  state: State;
  /** The arc with two tokens, or an arc on which one waits for ever. */
  arc: Arc;
}

export interface Search {
  /** At most one for each station at fault. */
  faults: Fault[];
  /** False if the budget ran out. */
  complete: boolean;
}

/** Tokens and arcs that one search may look at, which keeps it to a fraction of a second. */
const BUDGET = 2_000_000;
/** Once the flow is known to be faulty, more faults are worth only this much. */
const BUDGET_AFTER_FAULT = 100_000;
/** Each fault carries its whole path, so their number is bounded too. */
const MOST_FAULTS = 20;
/** What a state costs beyond its tokens. */
const STATE_COST = 16;

/**
 * Plays the token game on a reduced net, looking for two tokens on one arc (`collision`) or for
 * tokens that wait at joins while nothing can move (`deadlock`). Without collisions, a request that
 * cannot finish always runs into such a deadlock, since a token that moves can be steered to an exit.
 *
 * Stations never compete for a token, so one order of moves finds every deadlock. It also finds
 * every collision, provided that a token stays put while another might still catch up with it.
 */
export function explore(net: Station[], goal: 'collision' | 'deadlock', isFaulty = false): Search {
  const faults = new Map<Station, Fault>();
  let budget = isFaulty ? BUDGET_AFTER_FAULT : BUDGET;

  // Moving the most upstream token first lets alternatives meet again before other tokens move.
  const places = new Map(net.map((station, place) => [station, place]));
  const byPlace = (a: Arc, b: Arc) => places.get(a.target)! - places.get(b.target)!;
  const levels = new Map<Station, number>();
  strongComponents(
    net,
    (station) => Array.from(station.outputs, (arc) => arc.target),
    (station) => Array.from(station.inputs, (arc) => arc.source),
  ).forEach((group, level) => group.forEach((station) => levels.set(station, level)));

  const takenBy = (arc: Arc) => (arc.target.waitsForAll ? [...arc.target.inputs] : [arc]);

  /** Counts a token's arrival, and tells whether that lets its station fire. */
  function arrive({ target }: Arc, arrivals: Map<Station, number>): boolean {
    const count = (arrivals.get(target) ?? 0) + 1;
    arrivals.set(target, count);
    return !target.waitsForAll || count === target.inputs.size;
  }

  /** Errs towards true: it lets the other tokens take all of their choices at once. */
  function mayBeCaughtUp(arc: Arc, tokens: Arc[]): boolean {
    const held = new Set(takenBy(arc));
    const level = levels.get(arc.target)!;
    const reachable = new Set(tokens);
    const arrivals = new Map<Station, number>();
    for (const other of reachable) {
      budget--;
      const station = other.target;
      if (held.has(other) || levels.get(station)! > level || !arrive(other, arrivals)) continue;
      if (!station.waitsForAll && arrivals.get(station)! > 1) continue;
      for (const output of station.outputs) {
        if (held.has(output)) return true;
        reachable.add(output);
      }
    }
    return false;
  }

  const seen = new Set<string>();
  const pending: State[] = [];
  function fire(station: Station, rest: Arc[], previous?: State): void {
    const outputs = [...station.outputs];
    const moves = station.startsAll || !outputs.length ? [outputs] : outputs.map((arc) => [arc]);
    for (const added of moves.reverse()) {
      const tokens = [...rest, ...added].sort((a, b) => a.id - b.id);
      const key = tokens.map((arc) => arc.id).join();
      if ((budget -= tokens.length + STATE_COST) < 0) return;
      if (!seen.has(key)) pending.push({ tokens, added, previous });
      seen.add(key);
    }
  }

  function found(station: Station, fault: Fault): void {
    if (!faults.has(station)) faults.set(station, fault);
    budget = Math.min(budget, BUDGET_AFTER_FAULT);
  }

  fire(net[0]!, []);
  for (let state; budget >= 0 && faults.size < MOST_FAULTS && (state = pending.pop());) {
    const { tokens } = state;
    const doubled = tokens.filter((arc, index) => arc === tokens[index + 1]);
    if (goal === 'collision' && doubled.length) {
      found(doubled[0]!.source, { state, arc: doubled[0]! });
      continue;
    }
    if (goal === 'deadlock' && tokens.some((arc) => arc.target.rejects)) continue;

    const arrivals = new Map<Station, number>();
    const waiting = [...new Set(tokens)].sort(byPlace);
    const ready = waiting.filter((arc) => arrive(arc, arrivals));
    if (goal === 'deadlock' && !ready.length && waiting[0]) {
      found(waiting[0].target, { state, arc: waiting[0] });
    }
    const first =
      goal === 'deadlock' || ready.length < 2
        ? ready[0]
        : ready.find((arc) => !mayBeCaughtUp(arc, tokens));
    for (const arc of first ? [first] : ready.reverse()) {
      const taken = new Set(takenBy(arc));
      const rest = tokens.filter((token) => !taken.delete(token));
      fire(arc.target, rest, state);
    }
  }
  return { faults: [...faults.values()], complete: budget >= 0 };
}
