import { createEngine, type Flow, type Instance } from 'approval-flow-designer/core';
import { executionFlow } from './execution.ts';
import { expenseScenarios } from './expense-scenarios.ts';
import { expenseFlow } from './expense.ts';
import { leaveFlow } from './leave.ts';
import { directory } from './organisation.ts';
import { contractFlow, purchaseFlow } from './purchase.ts';

/** What a new console has published. */
export const startingFlows: Flow[] = [
  { ...expenseFlow, scenarios: expenseScenarios },
  leaveFlow,
  purchaseFlow,
  contractFlow,
  executionFlow,
];

const REQUESTS = [
  {
    id: 'sample-expense',
    code: 'expense',
    applicant: 'ada',
    form: { amount: 1800, category: 'Travel', purpose: 'Flights and hotel for a conference' },
  },
  {
    id: 'sample-purchase',
    code: 'purchase',
    applicant: 'kiran',
    form: { supplier: 'Northwind', items: [{ item: 'Trade fair stand', price: 14_500 }] },
  },
];

/** The requests that a new console has under way. */
export async function startingRequests(now: number): Promise<Instance[]> {
  const engine = createEngine({ flows: startingFlows, directory });
  return Promise.all(
    REQUESTS.map(async (request) => {
      const started = await engine.start({ ...request, version: 1, now });
      if (!started.ok) throw new Error(started.error.message);
      return started.instance;
    }),
  );
}
