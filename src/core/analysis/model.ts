import { children, type Expression } from '../condition/ast.ts';
import type { Scope } from '../engine/run.ts';
import { isLogic } from './atoms.ts';
import { concurrentArcs } from './concurrency.ts';
import { ALL, NONE, type Forms } from './diagrams.ts';
import { isWaiting, type Net, type Station } from './net.ts';
import type { Slot } from './slots.ts';
import { conditionOf, type Space } from './space.ts';

/** A slot that a step may change, and what it may become. */
export interface Edit {
  slot: Slot;
  allowed: Forms;
}

/** What each part of a net does to a set of forms. The lists go by arc or station index. */
export interface Model {
  net: Net;
  space: Space;
  /** The forms that can be submitted. */
  accepted: Forms;
  /** Those, with the fields of subprocesses still blank. */
  start: Forms;
  /** The forms for which an arc's own condition holds. */
  holds: Forms[];
  /** The forms that take an arc once they are at its source. */
  guards: Forms[];
  /** The forms with which a station rejects the request or fails closed. */
  stops: Forms[];
  edits: Edit[][];
  /** What parallel branches may change while a branch waits at the end of an arc. */
  sideEdits: Edit[][];
  hasEdits: boolean;
}

type Truth = [holds: Forms, fails: Forms];

/** As the evaluator goes: left to right, so a guard keeps an empty value from what follows it. */
function truthOf(
  node: Expression,
  scope: Scope,
  space: Space,
  known: Map<Expression, Truth>,
): Truth {
  let truth = known.get(node);
  if (truth) return truth;
  const { and, or } = space.sets;
  const parts = isLogic(node)
    ? children(node).map((part) => truthOf(part, scope, space, known))
    : [];
  const flip = ([yes, no]: Truth): Truth => [no, yes];
  const both = (a: Truth, b: Truth): Truth => [and(a[0], b[0]), or(a[1], and(a[0], b[1]))];
  if (node.kind === 'and') truth = parts.reduce(both);
  else if (node.kind === 'or') truth = flip(parts.map(flip).reduce(both));
  else if (node.kind === 'not') truth = flip(parts[0]!);
  else if (node.kind === 'conditional') {
    const [[yes, no], first, second] = parts as [Truth, Truth, Truth];
    const giving = (side: 0 | 1) => or(and(yes, first[side]), and(no, second[side]));
    truth = [giving(0), giving(1)];
  } else truth = space.truthOf(space.atomAt(scope, node));
  known.set(node, truth);
  return truth;
}

/** The forms whose shared fields suit a flow. Its own fields start blank, which always suits it. */
function acceptedBy(scope: Scope, space: Space): Forms {
  const shared = [...space.slots.bindingsOf(scope).values()].filter(
    ({ fields }) => fields.length > (scope.parent ? 1 : 0),
  );
  return space.sets.every(shared.map(({ slot, fields }) => space.accepted(slot, fields[0]!)));
}

function editsAt({ scope, vertex: { node } }: Station, space: Space): Edit[] {
  const bindings = space.slots.bindingsOf(scope);
  const access = Object.entries(('fields' in node && node.fields) || {});
  const edits = access.flatMap(([key, to]) => {
    if (to !== 'EDIT') return [];
    const { slot, fields } = bindings.get(key)!;
    return { slot, allowed: space.sets.every(fields.map((field) => space.accepted(slot, field))) };
  });
  if (node.type === 'ACTION' && node.errorField) {
    edits.push({ slot: bindings.get(node.errorField)!.slot, allowed: ALL });
  }
  return edits.filter(({ slot }) => space.levelsOf(slot).length > 0);
}

async function addGuards(station: Station, model: Model, known: Map<Expression, Truth>) {
  const { space, holds, guards, stops } = model;
  const { and, or, minus } = space.sets;
  const { meter } = space;
  const { outgoing, scope, vertex, index } = station;
  if (vertex.node.type === 'REJECT') stops[index] = ALL;
  if (vertex.node.type === 'SUBPROCESS') {
    const entry = outgoing[0]!;
    guards[entry.index] = acceptedBy(entry.to.scope, space);
    stops[index] = minus(ALL, guards[entry.index]!);
  }
  if (!outgoing.some(conditionOf)) return;
  const isInclusive = station.role === 'fork';
  let [unmatched, failing] = [ALL, NONE];
  for (const arc of outgoing) {
    const condition = conditionOf(arc);
    if (!condition) continue;
    [holds[arc.index], guards[arc.index], unmatched, failing] = await meter.solve(() => {
      const [yes, no] = truthOf(condition, scope, space, known);
      const tried = isInclusive ? ALL : unmatched;
      const faulty = and(tried, minus(ALL, or(yes, no)));
      return [yes, and(tried, yes), and(unmatched, no), or(failing, faulty)] as const;
    });
  }
  for (const arc of outgoing) {
    guards[arc.index] = conditionOf(arc) ? minus(guards[arc.index]!, failing) : unmatched;
  }
  stops[index] = failing;
}

async function addSideEdits({ net, space, edits, sideEdits }: Model): Promise<void> {
  const beside = await concurrentArcs(net, space.meter);
  for (const arc of net.arcs) {
    const { from, to } = arc;
    // An inclusive branch that is not started is as good as waiting at the join.
    if (!isWaiting(to) && to.role !== 'join' && !to.caller && from.role !== 'fork') continue;
    const distinct = new Map<string, Edit>();
    for (const other of beside[arc.index]!) {
      for (const edit of edits[other.to.index]!)
        distinct.set(`${edit.slot.id} ${edit.allowed.id}`, edit);
    }
    sideEdits[arc.index] = [...distinct.values()];
    space.meter.pass(beside[arc.index]!.size / 4);
    await space.meter.pace();
  }
}

export async function buildModel(net: Net, space: Space): Promise<Model> {
  const { arcs, stations } = net;
  const accepted = acceptedBy(net.root, space);
  const inner = space.slots.all.filter(({ path }) => path.length > 0);
  const edits = stations.map((station) => editsAt(station, space));
  const model: Model = {
    net,
    space,
    accepted,
    start: space.sets.every([accepted, ...inner.map((slot) => space.blank(slot))]),
    holds: arcs.map(() => ALL),
    guards: arcs.map(() => ALL),
    stops: stations.map(() => NONE),
    edits,
    sideEdits: arcs.map(() => []),
    hasEdits: edits.some((list) => list.length > 0),
  };
  const known = new Map<Scope, Map<Expression, Truth>>();
  for (const station of stations) {
    if (!known.has(station.scope)) known.set(station.scope, new Map());
    await addGuards(station, model, known.get(station.scope)!);
    await space.meter.pace();
  }
  if (model.hasEdits) await addSideEdits(model);
  return model;
}
