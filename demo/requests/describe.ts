import {
  createFormatter,
  stepAt,
  type Flow,
  type Instance,
  type ReturnTarget,
} from 'approval-flow-designer/core';

const { show } = createFormatter('en');
const times = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const timeWords = (time: number) => times.format(time);

export const submittedAt = ({ history }: Instance) => history[0]!.at;

export const newestFirst = (requests: Instance[]) =>
  requests.toSorted((a, b) => submittedAt(b) - submittedAt(a));

/** The version that the request started on. Published versions are never deleted. */
export const flowOf = ({ code, version }: Instance, flows: Flow[]) =>
  flows.find((flow) => flow.code === code && flow.version === version)!;

export function stepOf(request: Instance, place: ReturnTarget, flows: Flow[]) {
  const { flow, node, title } = stepAt(flowOf(request, flows), place, flows)!;
  return { flow, node, title: show(title), access: ('fields' in node && node.fields) || {} };
}
