import type { Flow } from 'approval-flow-designer/core';

/** Review, then execute. A job that still fails after three retries is reported to IT. */
export const executionFlow: Flow = {
  formatVersion: 1,
  code: 'execution',
  version: 1,
  name: 'Data export',
  form: [
    { key: 'job', label: 'What to export', type: 'text', required: true },
    { key: 'error', label: 'Export error', type: 'text' },
  ],
  nodes: [
    { id: 'start', type: 'START' },
    {
      id: 'review',
      type: 'TASK',
      name: 'Review the request',
      approvers: [{ type: 'LEADER' }],
      fallback: [{ type: 'ROLE', id: 'it' }],
      timers: [{ afterSeconds: 3600, do: 'REMIND' }],
    },
    {
      id: 'execute',
      type: 'ACTION',
      name: 'Run the export',
      action: 'export-data',
      retries: 3,
      timeoutSeconds: 600,
      errorField: 'error',
    },
    { id: 'outcome', type: 'EXCLUSIVE_GATEWAY', name: 'Did it work?' },
    { id: 'alert', type: 'CC', name: 'Tell IT', recipients: [{ type: 'ROLE', id: 'it' }] },
    { id: 'failed', type: 'REJECT', name: 'Export failed', reason: 'The export failed four times' },
    { id: 'end', type: 'END', name: 'Completed' },
  ],
  edges: [
    { id: 'e1', from: 'start', to: 'review' },
    { id: 'e2', from: 'review', to: 'execute' },
    { id: 'e3', from: 'execute', to: 'outcome' },
    { id: 'e4', from: 'outcome', to: 'alert', condition: 'error != ""' },
    { id: 'e5', from: 'outcome', to: 'end', condition: 'default' },
    { id: 'e6', from: 'alert', to: 'failed' },
  ],
};
