import type { Scenario } from 'approval-flow-designer/core';

const manager = { nodeId: 'manager', assignees: ['ben'] };

export const expenseScenarios: Scenario[] = [
  {
    id: 'lunch',
    name: 'A team lunch needs only the manager',
    applicant: 'ada',
    form: { amount: 120, category: 'Meals' },
    expected: { status: 'APPROVED', edgeIds: ['e1', 'e2', 'e5', 'e8', 'e9'], steps: [manager] },
  },
  {
    id: 'conference',
    name: 'A conference trip goes to Finance',
    applicant: 'ada',
    form: { amount: 1800, category: 'Travel' },
    expected: {
      status: 'APPROVED',
      edgeIds: ['e1', 'e2', 'e4', 'e7', 'e8', 'e9'],
      steps: [manager, { nodeId: 'finance', assignees: ['femi', 'greta'] }],
    },
  },
  {
    id: 'workstation',
    name: 'A workstation goes to the board',
    applicant: 'ada',
    form: { amount: 12_000, category: 'Equipment' },
    expected: {
      status: 'APPROVED',
      edgeIds: ['e1', 'e2', 'e3', 'e6', 'e8', 'e9'],
      steps: [manager, { nodeId: 'board', assignees: ['chen', 'dana', 'elif'] }],
    },
  },
];
