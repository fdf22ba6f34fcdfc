import type { Flow } from 'approval-flow-designer/core';

export const leaveFlow: Flow = {
  formatVersion: 1,
  code: 'leave',
  version: 1,
  name: 'Leave request',
  form: [
    {
      key: 'kind',
      label: 'Kind of leave',
      type: 'select',
      required: true,
      options: ['Annual', 'Sick', 'Unpaid'],
    },
    { key: 'firstDay', label: 'First day', type: 'date', required: true },
    { key: 'days', label: 'Days', type: 'number', required: true, min: 0.5, max: 90 },
    { key: 'note', label: 'Note', type: 'textarea' },
  ],
  nodes: [
    { id: 'start', type: 'START' },
    { id: 'length', type: 'EXCLUSIVE_GATEWAY', name: 'Length of leave' },
    {
      id: 'leaders',
      type: 'TASK',
      name: 'Two levels of leaders',
      strategy: 'SEQUENTIAL',
      approvers: [{ type: 'LEADER', levels: 2 }],
    },
    {
      id: 'hr',
      type: 'TASK',
      name: 'HR review',
      strategy: 'ANY',
      approvers: [{ type: 'ROLE', id: 'hr' }],
    },
    { id: 'manager', type: 'TASK', name: 'Line manager', approvers: [{ type: 'LEADER' }] },
    { id: 'merge', type: 'EXCLUSIVE_GATEWAY' },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'length' },
    { id: 'e2', from: 'length', to: 'leaders', condition: 'days > 10 || kind == "Unpaid"' },
    { id: 'e3', from: 'length', to: 'manager', condition: 'default' },
    { id: 'e4', from: 'leaders', to: 'hr' },
    { id: 'e5', from: 'hr', to: 'merge' },
    { id: 'e6', from: 'manager', to: 'merge' },
    { id: 'e7', from: 'merge', to: 'end' },
  ],
};
