import { createDirectory, createEngine, parseFlow, type Flow } from 'approval-flow-designer/core';
import data from './data.json' with { type: 'json' };

function read(stored: unknown): Flow {
  const parsed = parseFlow(stored);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.flow;
}

export const flow = read(data.flow);
export const tangled = read(data.tangled);
export const directory = createDirectory({ users: data.users });

export async function submit() {
  const started = await createEngine({ flows: [flow], directory }).start({
    id: 'claim-1',
    code: flow.code,
    version: flow.version,
    applicant: 'ada',
    form: { amount: 6000, category: 'Travel' },
    now: Date.UTC(2026, 0, 5, 23, 30),
  });
  if (!started.ok) throw new Error(started.error.message);
  return started.instance;
}
