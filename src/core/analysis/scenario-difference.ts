import { routeOf } from '../engine/route.ts';
import type { PreviewStep } from '../engine/types.ts';
import type { Message } from '../messages/message.ts';
import type { Directory } from '../model/directory.ts';
import type { FlowPaths } from '../model/flow-paths.ts';
import type { Link } from '../model/graph.ts';
import { placeKey } from '../model/history.ts';
import type { Instance } from '../model/instance.ts';
import { nodeTitle } from '../model/node-title.ts';
import { NODE_ROLES } from '../model/node.ts';
import type { Scenario } from '../model/scenario.ts';
import { say } from './scenario-messages.ts';

/** How a run departs from its scenario, and where in the main flow. */
export interface ScenarioDifference extends Message {
  nodeId?: string;
  edgeId?: string;
}

export interface Outcome extends Pick<Instance, 'status' | 'reason' | 'history'> {
  /** Why a move could not be made. */
  stuck?: Message;
}

type Expected = Scenario['expected'];
type ExpectedStep = NonNullable<Expected['steps']>[number];

const keyOf = ({ nodeId, path = [] }: ExpectedStep) => placeKey({ nodeId, path });
const inMainFlow = ({ nodeId, path }: { nodeId?: string; path?: string[] }) => path?.[0] ?? nodeId;

/** What is still to be met, in no order: parallel branches may be drawn either way round. */
function checklist<Item>(items: readonly Item[], key: (item: Item) => string) {
  const left = new Map<string, Item[]>();
  for (const item of items.toReversed()) {
    if (!left.has(key(item))) left.set(key(item), []);
    left.get(key(item))!.push(item);
  }
  return {
    take: (wanted: string) => left.get(wanted)?.pop(),
    rest: () => items.filter((item) => left.get(key(item))!.length > 0),
  };
}

function asksTheSame(step: PreviewStep, expected: readonly string[], isCutShort: boolean) {
  const { assignees, strategy } = step;
  if (assignees.length !== expected.length && !isCutShort) return false;
  const wanted = new Set(expected);
  if (strategy === 'SEQUENTIAL') return assignees.every((id, index) => id === expected[index]);
  const asked = new Set(assignees);
  return assignees.every((id) => wanted.has(id)) && (isCutShort || asked.size === wanted.size);
}

async function namesOf(ids: readonly string[], directory: Directory) {
  if (ids.length === 0) return say('scenario.nobody');
  return Promise.all(ids.map(async (id) => (await directory.getUser(id))?.name ?? id));
}

function otherEdge(link: Link, missing: readonly string[]): ScenarioDifference {
  const { source, target, edge } = link;
  const wanted = source.outgoing.find((other) => missing.includes(other.edge.id));
  const params = { step: nodeTitle(source), actual: nodeTitle(target) };
  const message =
    wanted && source.node.type === 'EXCLUSIVE_GATEWAY'
      ? say('scenario.other-branch', { ...params, expected: nodeTitle(wanted.target) })
      : say('scenario.new-edge', params);
  return { ...message, edgeId: edge.id };
}

function otherEnding(expected: Expected, { status, reason, history }: Outcome) {
  const last = history.at(-1);
  const ended = last?.type === 'ended' ? last : undefined;
  const cause = ended?.explanation;
  const place = { nodeId: ended && inMainFlow(ended) };
  if (status !== expected.status) {
    const params = {
      actual: say(`scenario.${status}`),
      expected: say(`scenario.${expected.status}`),
    };
    const message = cause
      ? say('scenario.other-outcome-because', { ...params, cause })
      : say('scenario.other-outcome', params);
    return { ...message, ...place };
  }
  if (expected.reason === undefined || reason === expected.reason) return undefined;
  return { ...say('scenario.other-reason', { cause: cause ?? '' }), ...place };
}

/** The earliest point at which a run is not what a scenario expects. */
export async function firstDifference(
  expected: Expected,
  outcome: Outcome,
  paths: FlowPaths,
  directory: Directory,
): Promise<ScenarioDifference | undefined> {
  const { linksById } = paths.at()!;
  const { steps } = routeOf(outcome.history);
  const stepsByVisit = new Map(steps.map((step) => [step.visit, step]));
  const edgesLeft = checklist(expected.edgeIds, (id) => id);
  const stepsLeft = checklist(expected.steps ?? [], keyOf);
  const atStep = (key: Parameters<typeof say>[0], step: ExpectedStep, params?: object) => {
    const vertex = paths.vertexAt(step);
    if (!vertex) return say('scenario.deleted-step');
    return { ...say(key, { step: nodeTitle(vertex), ...params }), nodeId: inMainFlow(step) };
  };

  for (const entry of outcome.history) {
    if (entry.type === 'entered' && entry.edgeId && entry.path.length === 0) {
      if (!edgesLeft.take(entry.edgeId))
        return otherEdge(linksById.get(entry.edgeId)!, edgesLeft.rest());
    } else if (entry.type === 'assigned' && expected.steps) {
      const step = stepsByVisit.get(entry.visit)!;
      const wanted = stepsLeft.take(placeKey(step));
      if (!wanted) return atStep('scenario.new-step', step);
      if (asksTheSame(step, wanted.assignees, !!outcome.stuck && step.outcome === 'asked'))
        continue;
      return atStep('scenario.other-people', step, {
        actual: await namesOf(step.assignees, directory),
        expected: await namesOf(wanted.assignees, directory),
      });
    }
  }

  const [lostStep] = stepsLeft.rest();
  if (lostStep && !paths.vertexAt(lostStep)) return say('scenario.deleted-step');
  const ending = outcome.stuck ?? otherEnding(expected, outcome);
  if (ending) return ending;
  if (lostStep) return atStep('scenario.lost-step', lostStep);
  const [edgeId] = edgesLeft.rest();
  if (edgeId !== undefined) {
    const link = linksById.get(edgeId);
    if (!link) return say('scenario.deleted-edge');
    const params = { step: nodeTitle(link.source), expected: nodeTitle(link.target) };
    return { ...say('scenario.lost-edge', params), edgeId };
  }

  // Steps keep their order only where nothing runs side by side.
  const hasForks = (path: string[]) =>
    paths.at(path)!.flow.nodes.some(({ type }) => NODE_ROLES[type] === 'fork');
  const moved = steps.find(
    (step, at) => expected.steps && keyOf(step) !== keyOf(expected.steps[at]!),
  );
  const isParallel = moved?.path.some((_id, depth) => hasForks(moved.path.slice(0, depth + 1)));
  return moved && !isParallel && !hasForks([]) ? atStep('scenario.other-order', moved) : undefined;
}
