import { BpmnModdle } from 'bpmn-moddle';
import { evaluate } from 'feelin';
import zeebe from 'zeebe-bpmn-moddle/resources/zeebe.json' with { type: 'json' };
import modeler from 'modeler-moddle/resources/modeler.json' with { type: 'json' };
import { exportFlow } from 'approval-flow-designer/convert';
import { executionFlow } from '../../demo/samples/execution.ts';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { leaveFlow } from '../../demo/samples/leave.ts';
import { contractFlow, purchaseFlow } from '../../demo/samples/purchase.ts';
import { everyKind, oddNames } from '../convert/flows.ts';
import { randomFlow } from '../support/random-flow.ts';

export const FLOWS = [
  expenseFlow,
  leaveFlow,
  purchaseFlow,
  contractFlow,
  executionFlow,
  everyKind,
  oddNames,
  ...[1, 2, 3, 4].map((seed) => randomFlow(seed, 30, ['branch', 'parallel', 'loop', 'inclusive'])),
];

export async function xmlOf(flow) {
  const result = await exportFlow(flow, 'bpmn');
  if (!result.ok) throw new Error(result.error.message);
  return result.text;
}

/** The export as Camunda's own schema reads it. */
export async function modelOf(flow) {
  return new BpmnModdle({ zeebe, modeler }).fromXML(await xmlOf(flow));
}

export const feel = (expression, values) =>
  evaluate(expression.replace(/^=/, ''), values, 'camunda').value;
