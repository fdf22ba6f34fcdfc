import { createDirectory, createEngine } from 'approval-flow-designer/core';
import { replay } from '../../../src/core/analysis/moves.ts';
import { routeOf } from '../../../src/core/engine/route.ts';
import { createRunner } from '../../../src/core/engine/runner.ts';
import { flowPaths } from '../../../src/core/model/flow-paths.ts';
import { RANDOM_FLOW_USERS } from '../../support/random-flow.ts';
import { validForms, valuesOf } from './small-flows.ts';

export const directory = createDirectory({ users: RANDOM_FLOW_USERS });

export const byText = (a, b) => a.localeCompare(b);
const nameOf = ({ path, nodeId }) => [...path, nodeId].join('/');
export const openTasks = ({ tasks }) => tasks.filter(({ status }) => status === 'PENDING');
export const openSteps = (instance) => openTasks(instance).map(nameOf).toSorted(byText);

/** Runs versions side by side through every form, order of approving and edit, and gives each state. */
export function* everyState(versions, { flows, keys }) {
  const runners = versions.map((flow) => createRunner({ flows: [flow, ...flows], directory }));
  const { vertexAt } = flowPaths(versions[0], flows);
  const request = { id: 'r', code: versions[0].code, version: 1, applicant: 'applicant', now: 0 };
  const pending = validForms(versions[0], keys).map((form) =>
    runners.map((runner) => runner.start({ ...request, form })),
  );
  const seen = new Set();
  while (pending.length > 0) {
    const instances = pending.pop().map(({ instance }) => instance);
    if (instances.includes(undefined)) continue;
    yield instances;
    const [{ form, joins }] = instances;
    const arrived = joins.flatMap(({ arrivals, path }) =>
      arrivals.map(({ edgeId }) => nameOf({ path, nodeId: edgeId })),
    );
    const state = JSON.stringify([form, instances.map(openSteps), arrived.toSorted(byText)]);
    if (seen.has(state)) continue;
    seen.add(state);
    for (const step of openTasks(instances[0])) {
      const [key] = Object.keys(vertexAt(step).node.fields ?? {});
      for (const edit of key ? valuesOf(key).map((value) => ({ [key]: value })) : [undefined]) {
        const approve = (instance, side) => {
          const task = openTasks(instance).find((each) => nameOf(each) === nameOf(step));
          return runners[side].apply(instance, {
            type: 'approve',
            taskId: task?.id,
            actor: task?.assignee,
            form: edit,
            now: 0,
          });
        };
        pending.push(instances.map(approve));
      }
    }
  }
}

export function crossableEdges(sample) {
  const crossed = new Set();
  for (const [{ history }] of everyState([sample.flow], sample)) {
    for (const edgeId of routeOf(history).edgeIds) crossed.add(edgeId);
  }
  return crossed;
}

/** The edges that an example crosses on an engine of its own. */
export async function edgesCrossedBy(flow, { form, applicant = 'applicant', moves }, options = {}) {
  const engine = createEngine({ directory, ...options, flows: [flow, ...(options.flows ?? [])] });
  const request = { code: flow.code, version: flow.version, applicant, form };
  if (!moves) return (await engine.preview(request)).edgeIds;
  const { turns } = await replay(engine, request, moves);
  return routeOf(turns.at(-1).instance.history).edgeIds;
}

/** Gives, for a form, its ending and its steps: each with its people and the steps that it waited for. */
export function routeReader(flow, flows) {
  const runner = createRunner({ flows: [flow, ...flows], directory });
  return (form) => {
    const run = runner.preview({ code: flow.code, version: 1, applicant: 'applicant', form });
    if (!run.ok) return { status: 'REFUSED' };
    const names = new Map(
      run.steps.map(({ visit, path, nodeId, assignees }) => [
        visit,
        `${path}/${nodeId}:${assignees}`,
      ]),
    );
    const earlier = new Map();
    const through = (visit) => [
      ...(earlier.get(visit) ?? []),
      ...(names.has(visit) ? [names.get(visit)] : []),
    ];
    const ends = [];
    for (const entry of run.history) {
      if (entry.type === 'entered') earlier.set(entry.visit, through(entry.after));
      if (entry.type === 'entered' && entry.path.length > 0) ends.push(entry.visit);
      if (entry.type === 'join-fired')
        earlier.get(entry.visit).push(...entry.merged.flatMap(through));
      if (entry.type === 'subprocess-ended')
        earlier.get(entry.visit).push(...ends.flatMap(through));
    }
    const steps = [...names].map(([visit, name]) =>
      [name, ...[...new Set(earlier.get(visit))].toSorted(byText)].join(' after '),
    );
    return {
      status: run.status,
      reason: run.reason,
      stopped: run.stopped?.nodeId,
      steps: steps.toSorted(byText),
    };
  };
}

const isInSpan = (value, { from, to }) =>
  (!from || value > from.value || (from.isIncluded && value === from.value)) &&
  (!to || value < to.value || (to.isIncluded && value === to.value));

/** Reads a region's data the way its documentation says. */
export function isInRegion(form, region) {
  return region.every(({ fieldKey, ranges = [], lengths, values = [], except, option, holds }) => {
    const value = form[fieldKey];
    if (option !== undefined) return value.includes(option) === holds;
    if (values.includes(value)) return true;
    if (except?.includes(value) || value === null) return false;
    return lengths
      ? lengths.some((span) => isInSpan(value.length, span))
      : !!except || ranges.some((span) => isInSpan(value, span));
  });
}
