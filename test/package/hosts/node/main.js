import { exportFlow, importFlow, readSampleForms } from 'approval-flow-designer/convert';
import {
  analyzeRouting,
  createDirectory,
  createEngine,
  parseFlow,
  validateGraph,
} from 'approval-flow-designer/core';
import { readFile } from 'node:fs/promises';

const data = JSON.parse(await readFile('data.json', 'utf8'));
const { flow } = parseFlow(data.flow);
const directory = createDirectory({ users: data.users });
const engine = createEngine({ flows: [flow], directory });
const { forms } = readSampleForms(flow, 'Amount,Category\n120,Meals\n');
const { code, version } = flow;
const started = await engine.start({
  id: 'r1',
  code,
  version,
  applicant: 'ada',
  form: forms[0],
  now: 0,
});
const [task] = started.instance.tasks;
const approved = await engine.apply(started.instance, {
  type: 'approve',
  taskId: task.id,
  actor: task.assignee,
  now: 1,
});
const imported = await importFlow((await exportFlow(flow, 'bpmn')).text);
const { branches } = await analyzeRouting(flow, { directory });

console.log(
  JSON.stringify({
    issues: validateGraph(flow),
    approver: task.assignee,
    status: approved.instance.status,
    nodes: imported.flow.nodes.map(({ id }) => id),
    verdicts: branches.map(({ verdict }) => verdict),
  }),
);
