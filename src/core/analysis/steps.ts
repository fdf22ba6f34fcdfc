import { nodeBehaviour } from '../format/behaviour.ts';
import { stableJson } from '../format/serialize.ts';
import { placeKey } from '../model/history.ts';
import { nodeTitle } from '../model/node-title.ts';
import type { FlowNode } from '../model/node.ts';
import { placeOf, type Station } from './net.ts';
import type { Version } from './study.ts';
import type { RouteStep } from './types.ts';

/** A step as both versions know it, whatever its id in each. */
export interface Step {
  /** Its station before and after. */
  stations: [Station?, Station?];
  change?: 'reassigned' | 'altered';
}

export const isStep = ({ role, vertex }: Station) =>
  role === 'step' && vertex.node.type !== 'SUBPROCESS';

export function routeStepOf(station: Station): RouteStep {
  return { ...placeOf(station), title: nodeTitle(station.vertex) };
}

/** Whom a step asks, and all else that bears on a request's way. Reminders and hidden fields do not. */
function conductOf(node: FlowNode): [people: string, rest: string] {
  const {
    id: _id,
    approvers: _approvers,
    recipients: _recipients,
    fallback,
    ...rest
  } = nodeBehaviour(node);
  const listed =
    (node.type === 'TASK' ? node.approvers : node.type === 'CC' && node.recipients) || [];
  const entries = listed.map((entry) =>
    stableJson({ ...entry, levels: entry.levels === 1 ? undefined : entry.levels }),
  );
  const access = Object.entries(('fields' in node && node.fields) || {});
  rest.fields = access.flatMap(([key, to]) => (to === 'EDIT' ? key : [])).sort();
  if (node.type === 'TASK')
    rest.timers = node.timers?.filter((timer) => timer.do !== 'REMIND') ?? [];
  if (rest.strategy !== 'SEQUENTIAL') entries.sort();
  return [stableJson([entries, fallback ?? []]), stableJson(rest)];
}

/** Pairs steps by id, and what is left by name and settings: a new id alone reroutes nothing. */
export function pairSteps(versions: readonly Version[]): Step[] {
  const [before, after] = versions.map(({ net, draft }) => {
    const drawn = new Map(draft.flow.nodes.map((node) => [node.id, node]));
    return net.stations.filter(isStep).map((station) => {
      const { node } = station.vertex;
      const conduct = conductOf(station.scope.parent ? node : drawn.get(node.id)!);
      const keys = [placeKey(placeOf(station)), [node.name?.trim(), ...conduct].join()];
      return { station, conduct, keys };
    });
  });
  const [old, current] = [new Set(before), new Set(after)];
  const steps: Step[] = [];
  for (const pass of [0, 1]) {
    const waiting = new Map<string, typeof before>();
    for (const each of [...old].reverse()) {
      const key = each.keys[pass]!;
      if (!waiting.get(key)?.push(each)) waiting.set(key, [each]);
    }
    for (const each of current) {
      const match = waiting.get(each.keys[pass]!)?.pop();
      if (!match) continue;
      old.delete(match);
      current.delete(each);
      const differing = each.conduct.findIndex((part, index) => part !== match.conduct[index]);
      steps.push({
        stations: [match.station, each.station],
        change: (['reassigned', 'altered'] as const)[differing],
      });
    }
  }
  for (const { station } of current) steps.push({ stations: [undefined, station] });
  for (const { station } of old) steps.push({ stations: [station] });
  return steps.sort((a, b) => stationOf(a).index - stationOf(b).index);
}

/** The step in the later version that has it. */
export const stationOf = ({ stations }: Step) => (stations[1] ?? stations[0])!;
