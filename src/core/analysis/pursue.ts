import { ALL, meets, NONE, type Forms } from './diagrams.ts';
import { goalsOf } from './goals.ts';
import type { Arc, Station } from './net.ts';
import type { Slot, Values } from './slots.ts';
import { steer, type Errand, type Position } from './steer.ts';
import type { Study, Version } from './study.ts';
import type { Example } from './types.ts';

/** How many differently routed forms are steered before giving up. */
const MOST_FORMS = 64;
const MOST_FORMS_WITH_EDITS = 4;

export interface Pursuit {
  found?: { example: Example; values: Values; arrival: Position };
  /** Every form was shown to be stopped on the way, in whatever order the steps are answered. */
  isHopeless?: boolean;
}

/** A step that may pass by itself changes which of two parallel branches is ahead. */
function maySkip({ vertex: { node } }: Station): boolean {
  return node.type === 'TASK' && (node.whenApplicant === 'SKIP' || node.whenRepeated === 'SKIP');
}

/** The forms that take the same branches as `values` at each of these stations. */
function routedAlike(
  { space, guards }: Version,
  stations: Iterable<Station>,
  values: Values,
): Forms {
  const cells = space.locateAll(values);
  const sides = [...stations].flatMap(({ outgoing }) =>
    outgoing.map(({ index }) =>
      meets(guards[index]!, cells) ? guards[index]! : space.sets.minus(ALL, guards[index]!),
    ),
  );
  return space.sets.every(sides);
}

export async function errandTo(
  study: Study,
  version: Version,
  target: Arc,
  wanted?: Forms,
): Promise<Errand> {
  const goals = await goalsOf(version, target, wanted);
  const hasSideEdits = version.sideEdits.some((edits) => edits.length > 0);
  const ownGoals = hasSideEdits ? await goalsOf(version, target, wanted, false) : goals;
  return { study, version, target, wanted, goals, ownGoals };
}

/** Looks for a form and moves that cross an arc. With `from`, its applicant stays. */
export async function pursue(errand: Errand, from?: Values): Promise<Pursuit> {
  const { study, version, target, goals } = errand;
  const { space, hasEdits, net } = version;
  const { and, minus } = space.sets;
  const isFree = from && ((slot: Slot) => slot !== space.slots.applicant);
  let left = version.plain.arcs[target.index]!;
  if (hasEdits) {
    const editable = new Set(version.edits.flat().map(({ slot }) => slot));
    const lasting = [...editable].reduce(
      (set, slot) => space.forget(set, slot),
      goals[target.index]![0]?.set ?? NONE,
    );
    left = and(lasting, goals[net.stations[0]!.outgoing[0]!.index]!.at(-1)?.set ?? NONE);
  }
  let isProof = !hasEdits;
  for (
    let tries = hasEdits ? MOST_FORMS_WITH_EDITS : MOST_FORMS;
    tries > 0 && left !== NONE;
    tries--
  ) {
    const solved = study.solve(left, from, isFree);
    if (!solved) return {};
    for (const values of from ? [solved] : study.variantsOf(solved)) {
      const { arrival, entered, isExhaustive, lacksApprover } = await steer(errand, values);
      if (arrival) {
        const example = { ...study.exampleOf(version, values), moves: arrival.moves };
        return { found: { example, values, arrival } };
      }
      isProof &&= isExhaustive && ![...entered].some(maySkip);
      left = minus(left, routedAlike(version, entered, values));
      if (!lacksApprover) break;
      tries -= MOST_FORMS / 16;
    }
  }
  return { isHopeless: isProof && left === NONE };
}
