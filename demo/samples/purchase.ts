import type { Flow } from 'approval-flow-designer/core';

export const contractFlow: Flow = {
  formatVersion: 1,
  code: 'contract',
  version: 1,
  name: 'Contract review',
  form: [{ key: 'supplier', label: 'Supplier', type: 'text', required: true }],
  nodes: [
    { id: 'start', type: 'START' },
    {
      id: 'legal',
      type: 'TASK',
      name: 'Legal review',
      strategy: 'ANY',
      approvers: [{ type: 'ROLE', id: 'legal' }],
    },
    { id: 'sign', type: 'TASK', name: 'Signature', approvers: [{ type: 'POSITION', id: 'ceo' }] },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'legal' },
    { id: 'e2', from: 'legal', to: 'sign' },
    { id: 'e3', from: 'sign', to: 'end' },
  ],
};

export const purchaseFlow: Flow = {
  formatVersion: 1,
  code: 'purchase',
  version: 1,
  name: 'Purchase order',
  form: [
    { key: 'supplier', label: 'Supplier', type: 'text', required: true },
    {
      key: 'items',
      label: 'Items',
      type: 'list',
      required: true,
      fields: [
        { key: 'item', label: 'Item', type: 'text', required: true },
        { key: 'price', label: 'Price', type: 'number', required: true, min: 0 },
      ],
    },
    { key: 'newSupplier', label: 'New supplier', type: 'boolean' },
  ],
  nodes: [
    { id: 'start', type: 'START' },
    { id: 'manager', type: 'TASK', name: 'Line manager', approvers: [{ type: 'LEADER' }] },
    { id: 'size', type: 'EXCLUSIVE_GATEWAY', name: 'Size of order' },
    { id: 'fork', type: 'PARALLEL_GATEWAY_FORK' },
    {
      id: 'budget',
      type: 'TASK',
      name: 'Budget check',
      approvers: [{ type: 'POSITION', id: 'cfo' }],
    },
    { id: 'contract', type: 'SUBPROCESS', name: 'Contract', subprocessDefinition: 'contract:1' },
    { id: 'join', type: 'PARALLEL_GATEWAY_JOIN' },
    { id: 'merge', type: 'EXCLUSIVE_GATEWAY' },
    {
      id: 'order',
      type: 'TASK',
      name: 'Place the order',
      strategy: 'ANY',
      approvers: [{ type: 'ROLE', id: 'finance' }],
    },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'manager' },
    { id: 'e2', from: 'manager', to: 'size' },
    { id: 'e3', from: 'size', to: 'fork', condition: 'sum(items, .price) > 10000 || newSupplier' },
    { id: 'e4', from: 'size', to: 'merge', condition: 'default' },
    { id: 'e5', from: 'fork', to: 'budget' },
    { id: 'e6', from: 'fork', to: 'contract' },
    { id: 'e7', from: 'budget', to: 'join' },
    { id: 'e8', from: 'contract', to: 'join' },
    { id: 'e9', from: 'join', to: 'merge' },
    { id: 'e10', from: 'merge', to: 'order' },
    { id: 'e11', from: 'order', to: 'end' },
  ],
};
