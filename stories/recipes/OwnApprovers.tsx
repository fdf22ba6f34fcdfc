import { FlowDesigner, type ApproverKind, type HostProps } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { expenseFlow } from '../../demo/samples/expense.ts';

const LEADS: Record<string, string[]> = { Apollo: ['chen'], Borealis: ['lena'] };

// Give the server's engine the same `resolve`.
const approverKinds: Record<string, ApproverKind> = {
  PROJECT_LEAD: {
    label: 'Project lead',
    resolve: ({ id = '' }) => LEADS[id] ?? [],
    describe: ({ id }) => `Lead of ${id ?? 'a project'}`,
    renderPicker: ({ value, onChange, disabled }) => (
      <select
        aria-label="Project"
        disabled={disabled}
        value={value.id ?? ''}
        onChange={(event) => onChange({ ...value, id: event.target.value })}
      >
        <option value="" disabled>
          Choose a project
        </option>
        {Object.keys(LEADS).map((project) => (
          <option key={project}>{project}</option>
        ))}
      </select>
    ),
  },
};

const flow: Flow = {
  ...expenseFlow,
  nodes: expenseFlow.nodes.map((node) =>
    node.id === 'manager'
      ? { ...node, name: 'Project', approvers: [{ type: 'PROJECT_LEAD', id: 'Apollo' }] }
      : node,
  ),
};

export function OwnApprovers(host: HostProps) {
  return <FlowDesigner {...host} defaultValue={flow} approverKinds={approverKinds} />;
}
