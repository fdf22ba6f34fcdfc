import type { Flow } from 'approval-flow-designer/core';

export const expenseFlow: Flow = {
  formatVersion: 1,
  code: 'expense',
  version: 1,
  name: 'Expense claim',
  form: [
    { key: 'amount', label: 'Amount', type: 'number', required: true, min: 0 },
    {
      key: 'category',
      label: 'Category',
      type: 'select',
      required: true,
      options: ['Travel', 'Meals', 'Equipment', 'Training'],
    },
    { key: 'purpose', label: 'Purpose', type: 'textarea' },
  ],
  nodes: [
    { id: 'start', type: 'START' },
    {
      id: 'manager',
      type: 'TASK',
      name: 'Line manager',
      approvers: [{ type: 'LEADER' }],
      timers: [
        { afterSeconds: 86_400, do: 'REMIND' },
        { afterSeconds: 259_200, do: 'ESCALATE' },
      ],
    },
    { id: 'size', type: 'EXCLUSIVE_GATEWAY', name: 'Size of claim' },
    {
      id: 'board',
      type: 'TASK',
      name: 'Board',
      strategy: 'RATIO',
      ratio: 0.6,
      approvers: [{ type: 'ROLE', id: 'director' }],
    },
    {
      id: 'finance',
      type: 'TASK',
      name: 'Finance review',
      strategy: 'ANY',
      approvers: [{ type: 'ROLE', id: 'finance' }],
    },
    { id: 'merge', type: 'EXCLUSIVE_GATEWAY' },
    { id: 'payroll', type: 'CC', name: 'Tell payroll', recipients: [{ type: 'ROLE', id: 'hr' }] },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'manager' },
    { id: 'e2', from: 'manager', to: 'size' },
    { id: 'e3', from: 'size', to: 'board', condition: 'amount > 5000' },
    { id: 'e4', from: 'size', to: 'finance', condition: 'amount > 500' },
    { id: 'e5', from: 'size', to: 'merge', condition: 'default' },
    { id: 'e6', from: 'board', to: 'merge' },
    { id: 'e7', from: 'finance', to: 'merge' },
    { id: 'e8', from: 'merge', to: 'payroll' },
    { id: 'e9', from: 'payroll', to: 'end' },
  ],
};
