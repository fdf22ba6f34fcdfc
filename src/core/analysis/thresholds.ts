import { fieldLabel } from '../model/field.ts';
import { nodeTitle } from '../model/node-title.ts';
import { branchTitle, edgeIdOf, isOtherwise } from './branch-title.ts';
import { meets, NONE, type Forms } from './diagrams.ts';
import { say } from './messages.ts';
import type { Arc, Station } from './net.ts';
import type { Probe } from './probes.ts';
import { dateOf, isWithin, numberIn, rangeFrom, type Range } from './ranges.ts';
import type { Slot, Values } from './slots.ts';
import { atomsIn, conditionOf, type Space } from './space.ts';
import type { Study, Version } from './study.ts';
import type { RoutingWarning, ThresholdSample } from './types.ts';
import { dateIn } from './variables.ts';

/** A number or day that a gateway compares a field with. */
interface Threshold {
  slot: Slot;
  level: number;
  cut: number;
  /** The branches that mention it. */
  arcs: Arc[];
}

function thresholdsAt(space: Space, { outgoing, scope }: Station): Threshold[] {
  const found = new Map<string, Threshold>();
  for (const arc of outgoing) {
    const condition = conditionOf(arc);
    for (const node of condition ? atomsIn(condition) : []) {
      const atom = space.atomAt(scope, node);
      if (atom.kind !== 'value') continue;
      for (const cut of atom.cuts.filter((each) => typeof each === 'number')) {
        const { slot } = atom;
        const key = `${slot.id} ${cut}`;
        if (!found.has(key))
          found.set(key, { slot, level: space.levelsOf(slot)[0]!, cut, arcs: [] });
        found.get(key)!.arcs.push(arc);
      }
    }
  }
  return [...found.values()];
}

const isDate = ({ slot }: Threshold) => slot.fields[0]!.type === 'date';
const isSingle = (range?: Range) => range && range.low === range.high;

/** A set as it would be if the field were in this cell, whatever it really is. */
function supposing(space: Space, { slot, level }: Threshold, cell: number, set: Forms): Forms {
  return space.forget(space.sets.and(set, space.inCell(level, cell)), slot);
}

/** Values that go to Otherwise while the values on either side go to two different branches. */
export async function findLoneValues(
  study: Study,
  version: Version,
  gateway: Station,
  probe: Probe,
) {
  const { space, guards, edited, plain } = version;
  const { and, minus, some, every } = space.sets;
  const otherwise = gateway.outgoing.find(isOtherwise)!;
  const others = gateway.outgoing.filter((arc) => arc !== otherwise);
  const warnings = new Map<string, RoutingWarning>();
  const matched = minus(
    minus(edited.stations[gateway.index]!, guards[otherwise.index]!),
    version.stops[gateway.index]!,
  );
  for (const threshold of others.length > 1 ? thresholdsAt(space, gateway) : []) {
    const { slot, level, cut } = threshold;
    const ranges = space.rangesAt(level);
    const at = rangeFrom(ranges, cut);
    // Between “up to the 1st” and “from the 3rd” lies a day that neither mentions.
    for (const cell of isDate(threshold) ? [at, at + 1] : [at]) {
      const key = `${level} ${cell}`;
      if (!isSingle(ranges[cell]) || !ranges[cell - 1] || !ranges[cell + 1] || warnings.has(key))
        continue;
      const beside = (set: Forms) =>
        [cell - 1, cell + 1].map((side) => supposing(space, threshold, side, set));
      let lone = and(edited.arcs[otherwise.index]!, space.inCell(level, cell));
      if (lone !== NONE) lone = every([lone, ...beside(matched)]);
      if (lone === NONE) continue;
      const sides = others.map(({ index }) => beside(guards[index]!));
      lone = minus(lone, some(sides.map(every)));
      const values = study.solve(and(lone, plain.arcs[otherwise.index]!)) ?? study.solve(lone);
      if (!values) continue;
      const cells = space.locateAll(values);
      const rivals = others.filter((_arc, index) => sides[index]!.some((set) => meets(set, cells)));
      const [example, taken] = (await probe(gateway, values)) ?? [];
      const message = say('analysis.lone-value', {
        step: nodeTitle(gateway.vertex),
        field: fieldLabel(slot.fields[0]!),
        value: values.get(slot) as number | string,
        rivals: rivals.map(branchTitle),
      });
      warnings.set(key, {
        ...message,
        rule: 'lone-value',
        severity: 'warning',
        edgeId: edgeIdOf(otherwise),
        edgeIds: rivals.map(edgeIdOf),
        fieldKey: slot.key,
        ...(taken?.includes(edgeIdOf(otherwise)) && { example }),
      });
    }
    await space.meter.pace();
  }
  return [...warnings.values()];
}

/** Requests on each side of a gateway's thresholds, with the other fields set so that the side matters. */
export async function* sampleThresholds(
  study: Study,
  { space, guards, plain }: Version,
  gateway: Station,
  probe: Probe,
): AsyncGenerator<ThresholdSample> {
  const { and, some, differ, every } = space.sets;
  const arriving = plain.stations[gateway.index]!;
  for (const threshold of thresholdsAt(space, gateway)) {
    const { slot, level, cut, arcs } = threshold;
    const ranges = space.rangesAt(level);
    const from = rangeFrom(ranges, cut);
    const isAllowed = !!ranges[from] && isWithin(cut, ranges[from]);
    const sides = (
      [
        ['below', from - 1],
        ['at', isAllowed ? from : -1],
        ['above', from + Number(isAllowed)],
      ] as const
    ).filter(([, cell]) => ranges[cell]);
    const across = (set: Forms) => sides.map(([, cell]) => supposing(space, threshold, cell, set));
    const telling = some(
      arcs.flatMap(({ index }) =>
        across(guards[index]!).map((set, _side, all) => differ(set, all[0]!)),
      ),
    );
    const alike = and(telling, every(across(arriving)));
    for (const [side, cell] of sides) {
      const here = and(arriving, space.inCell(level, cell));
      let solved: Values | undefined;
      for (const set of [and(alike, plain.approved), alike, telling, here])
        solved ??= study.solve(and(here, set));
      if (!solved) continue;
      const near = side === 'below' ? 'high' : 'low';
      const value = isDate(threshold) ? dateIn(ranges[cell]!, near) : numberIn(ranges[cell]!, near);
      const probed =
        (await probe(gateway, new Map(solved).set(slot, value))) ?? (await probe(gateway, solved));
      if (!probed) continue;
      const [example, edgeIds] = probed;
      yield {
        ...example,
        nodeId: gateway.vertex.node.id,
        fieldKey: slot.key,
        threshold: isDate(threshold) ? dateOf(cut) : cut,
        side,
        value: example.form[slot.key] as number | string,
        edgeIds,
      };
    }
    await space.meter.pace();
  }
}
