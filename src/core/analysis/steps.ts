import { nodeBehaviour } from '../format/behaviour.ts';
import { isSameJson, stableJson } from '../format/serialize.ts';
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

function changeFrom(before: FlowNode, after: FlowNode): Step['change'] {
  if (isSameJson(before, after)) return undefined;
  const [was, is] = [conductOf(before), conductOf(after)];
  return was[0] !== is[0] ? 'reassigned' : was[1] !== is[1] ? 'altered' : undefined;
}

/** Pairs steps by id, and what is left by name and settings: a new id alone reroutes nothing. */
export function pairSteps(versions: readonly Version[]): Step[] {
  const [old, current] = versions.map(({ net, draft }) => {
    const drawn = new Map(draft.flow.nodes.map((node) => [node.id, node]));
    const nodeAt = ({ scope, vertex: { node } }: Station) =>
      scope.parent ? node : drawn.get(node.id)!;
    return new Map(net.stations.filter(isStep).map((station) => [station, nodeAt(station)]));
  }) as [Map<Station, FlowNode>, Map<Station, FlowNode>];
  const steps: Step[] = [];
  function pairBy(keyOf: (station: Station, node: FlowNode) => string): void {
    const waiting = new Map<string, Station[]>();
    for (const [station, node] of [...old].reverse()) {
      const key = keyOf(station, node);
      if (!waiting.get(key)?.push(station)) waiting.set(key, [station]);
    }
    for (const [station, node] of current) {
      const match = waiting.get(keyOf(station, node))?.pop();
      if (!match) continue;
      steps.push({ stations: [match, station], change: changeFrom(old.get(match)!, node) });
      old.delete(match);
      current.delete(station);
    }
  }
  pairBy((station) => placeKey(placeOf(station)));
  pairBy((_station, node) => [node.name?.trim(), ...conductOf(node)].join());
  for (const station of current.keys()) steps.push({ stations: [undefined, station] });
  for (const station of old.keys()) steps.push({ stations: [station] });
  return steps.sort((a, b) => stationOf(a).index - stationOf(b).index);
}

/** The step in the later version that has it. */
export const stationOf = ({ stations }: Step) => (stations[1] ?? stations[0])!;
