import type { Flow } from 'approval-flow-designer/core';
import { expenseFlow } from '../demo/samples/expense.ts';

/** The expense flow with two scenarios, both of which pass. */
export const testedExpenseFlow: Flow = {
  ...expenseFlow,
  scenarios: [
    {
      id: 'lunch',
      name: 'Team lunch',
      applicant: 'ada',
      form: { amount: 120, category: 'Meals' },
      expected: { status: 'APPROVED', edgeIds: ['e1', 'e2', 'e5', 'e8', 'e9'] },
    },
    {
      id: 'conference',
      name: 'Conference abroad',
      applicant: 'ada',
      form: { amount: 6000, category: 'Travel' },
      expected: { status: 'APPROVED', edgeIds: ['e1', 'e2', 'e3', 'e6', 'e8', 'e9'] },
    },
  ],
};

/** That flow with other conditions, by edge id. */
export function withConditions(conditions: Record<string, string>): Flow {
  const edges = expenseFlow.edges.map((edge) =>
    edge.id in conditions ? { ...edge, condition: conditions[edge.id] } : edge,
  );
  return { ...testedExpenseFlow, edges };
}

export const higherLimitFlow = withConditions({ e3: 'amount > 8000' });

/** A higher limit, a step added, a step removed and a setting changed. */
export const reworkedFlow: Flow = {
  ...higherLimitFlow,
  nodes: [
    ...expenseFlow.nodes
      .filter(({ id }) => id !== 'payroll')
      .map((node) => (node.id === 'finance' ? { ...node, strategy: 'ALL' as const } : node)),
    {
      id: 'legal',
      type: 'TASK',
      name: 'Legal check',
      approvers: [{ type: 'ROLE', id: 'legal' }],
    },
  ],
  edges: [
    ...higherLimitFlow.edges.filter(({ id }) => !['e6', 'e8', 'e9'].includes(id)),
    { id: 'e6', from: 'board', to: 'legal' },
    { id: 'e10', from: 'legal', to: 'merge' },
    { id: 'e8', from: 'merge', to: 'end' },
  ],
};
