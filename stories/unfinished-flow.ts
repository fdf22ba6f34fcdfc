import type { Flow } from 'approval-flow-designer/core';

/** A draft with a loop, a join that can hang, an unguarded optional field and a step with no approver. */
export const unfinishedFlow: Flow = {
  formatVersion: 1,
  code: 'travel',
  version: 1,
  name: 'Travel request',
  form: [
    { key: 'nights', label: 'Nights away', type: 'number' },
    { key: 'changed', label: 'Plans changed', type: 'boolean' },
  ],
  nodes: [
    { id: 'start', type: 'START' },
    { id: 'lead', type: 'TASK', name: 'Line manager', approvers: [{ type: 'LEADER' }] },
    { id: 'length', type: 'EXCLUSIVE_GATEWAY' },
    { id: 'desk', type: 'TASK', name: 'Travel desk', fields: { nights: 'EDIT', changed: 'EDIT' } },
    { id: 'join', type: 'PARALLEL_GATEWAY_JOIN' },
    { id: 'again', type: 'EXCLUSIVE_GATEWAY' },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'lead' },
    { id: 'e2', from: 'lead', to: 'length' },
    { id: 'e3', from: 'length', to: 'desk', condition: 'nights > 3' },
    { id: 'e4', from: 'length', to: 'join', condition: 'default' },
    { id: 'e5', from: 'desk', to: 'join' },
    { id: 'e6', from: 'join', to: 'again' },
    { id: 'e7', from: 'again', to: 'lead', condition: 'changed' },
    { id: 'e8', from: 'again', to: 'end', condition: 'default' },
  ],
};
