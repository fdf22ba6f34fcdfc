import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowSimulator } from 'approval-flow-designer';
import type { Flow, FlowNode, NodeOf } from 'approval-flow-designer/core';
import { executionFlow } from '../demo/samples/execution.ts';
import { expenseFlow } from '../demo/samples/expense.ts';
import { directory } from '../demo/samples/organisation.ts';
import { contractFlow, purchaseFlow } from '../demo/samples/purchase.ts';
import { driver, fullHeight } from './simulating.tsx';

const meta = {
  title: 'Engine/Behaviour',
  component: FlowSimulator,
  decorators: [fullHeight],
  args: { flow: expenseFlow, directory, flows: [contractFlow] },
} satisfies Meta<typeof FlowSimulator>;

export default meta;
type Story = StoryObj<typeof meta>;
type Settings = Omit<NodeOf<'TASK'>, 'id' | 'type'>;

const task = (name: string, settings: Settings): FlowNode => ({
  id: name,
  type: 'TASK',
  name,
  ...settings,
});
const role = (id: string) => [{ type: 'ROLE', id }];
const user = (id: string) => [{ type: 'USER', id }];
const LEADER = [{ type: 'LEADER' }];
const manager = task('Line manager', { approvers: LEADER });
const board = (settings: Settings) => task('Board', { approvers: role('director'), ...settings });

/** These steps one after another, on the expense form. */
function chain(...steps: FlowNode[]): Flow {
  const nodes: FlowNode[] = [{ id: 'start', type: 'START' }, ...steps, { id: 'end', type: 'END' }];
  const edges = nodes
    .slice(1)
    .map(({ id }, index) => ({ id: `to ${id}`, from: nodes[index]!.id, to: id }));
  return { ...expenseFlow, nodes, edges };
}

/** Submits the request, presses the buttons, and leaves the rest to the reader. */
const playing = (flow: Flow, buttons: string[], result: string): Story => ({
  args: { flow },
  async play({ canvasElement }) {
    const { submit, press, expectText } = driver(canvasElement);
    await submit();
    await press(...buttons);
    await expectText(result);
  },
});

export const EveryoneApproves: Story = playing(
  chain(board({})),
  ['Approve: Chen Wei', 'Approve: Dana Reyes'],
  'Waiting for Elif Demir',
);

export const AnyOneApproves: Story = playing(
  chain(board({ strategy: 'ANY' })),
  ['Approve: Dana Reyes'],
  'Passed with 1 of 3 approvals',
);

export const InTurn: Story = playing(
  chain(board({ strategy: 'SEQUENTIAL' })),
  ['Approve: Chen Wei'],
  'It is the turn of Dana Reyes',
);

/** One rejection does not end a vote that can still pass. */
export const AShare: Story = playing(
  chain(board({ strategy: 'RATIO', ratio: 0.6 })),
  ['Reject: Chen Wei', 'Approve: Dana Reyes'],
  'Waiting for Elif Demir',
);

export const AShareWithAVeto: Story = playing(
  chain(board({ strategy: 'RATIO', ratio: 0.6, veto: true })),
  ['Reject: Chen Wei'],
  'Rejected at “Board”.',
);

/** Choose other applicants to see the leader chain, the applicant rule and the fallback at work. */
export const ApproverRules: Story = {
  args: {
    defaultApplicant: 'hana',
    flow: chain(
      task('Two levels of leaders', { approvers: [{ type: 'LEADER', levels: 2 }] }),
      task('HR review', { approvers: role('hr') }),
      task('Accounts', { approvers: user('marco'), fallback: user('greta') }),
      task('Chief executive', {
        approvers: [{ type: 'POSITION', id: 'ceo' }],
        whenRepeated: 'SKIP',
      }),
    ),
  },
  async play({ canvasElement }) {
    const { expectText } = driver(canvasElement);
    await expectText('Hana Sato is the applicant, so their leader is asked.');
    await expectText('The fallback stands in: Greta Lind.');
    await expectText('Dana Reyes has already approved');
  },
};

/** A return takes back the approvals and the edits that followed from its target. */
export const ReturnWithRollback: Story = {
  args: {
    flow: chain(
      task('Line manager', { approvers: LEADER, fields: { amount: 'EDIT', purpose: 'HIDE' } }),
      task('Accounts', { approvers: user('femi') }),
    ),
  },
  async play({ canvasElement }) {
    const { submit, type, press, choose, expectText } = driver(canvasElement);
    await submit();
    await type('Amount', '800');
    await press('Approve: Ben Carter');
    await choose('More actions for Femi Adeyemi', 'Return');
    await expectText('The applicant');
    await press('Return');
    await expectText('Amount: 800 → 1,000');
  },
};

export const ReturnToTheApplicant: Story = {
  args: {
    defaultMoves: [{ type: 'return', nodeId: 'manager', to: 'start', comment: 'Wrong amount.' }],
  },
  play: ({ canvasElement }) => driver(canvasElement).expectText('Returned to Ada Okafor'),
};

export const TransferAndAddedSigner: Story = {
  args: {
    defaultMoves: [
      { type: 'transfer', nodeId: 'manager', to: 'lena' },
      { type: 'addSigner', nodeId: 'manager', to: 'ivan' },
    ],
  },
  play: ({ canvasElement }) =>
    driver(canvasElement).expectText('Lena Fischer added Ivan Petrov as a signer'),
};

export const Timers: Story = playing(
  expenseFlow,
  ['+1 day', 'To the next timer'],
  'Escalated from Ben Carter to Chen Wei',
);

export const ActionWithRetries: Story = playing(
  executionFlow,
  ['Approve: Ben Carter', 'Fail'],
  'Attempt 2',
);

export const CopyAndReject: Story = playing(
  executionFlow,
  ['Approve: Ben Carter', '+1 hour'],
  'The export failed four times',
);

export const WaitForTimeOrEvent: Story = playing(
  chain(
    { id: 'wait', type: 'WAIT', name: 'Goods arrive', seconds: 604_800, event: 'delivered' },
    manager,
  ),
  ['+1 day'],
  '6 days left',
);

const everyMatch: Flow = {
  ...expenseFlow,
  nodes: [
    { id: 'start', type: 'START' },
    manager,
    { id: 'fork', type: 'INCLUSIVE_GATEWAY_FORK' },
    task('Accounts', { approvers: user('femi') }),
    task('Travel desk', { approvers: user('hana') }),
    task('IT', { approvers: role('it') }),
    { id: 'join', type: 'PARALLEL_GATEWAY_JOIN' },
    { id: 'end', type: 'END' },
  ],
  edges: [
    { from: 'start', to: 'Line manager' },
    { from: 'Line manager', to: 'fork' },
    { from: 'fork', to: 'Accounts', condition: 'amount > 500' },
    { from: 'fork', to: 'Travel desk', condition: 'category == "Travel"' },
    { from: 'fork', to: 'IT', condition: 'category == "Equipment"' },
    { from: 'fork', to: 'join', condition: 'default' },
    ...['Accounts', 'Travel desk', 'IT'].map((from) => ({ from, to: 'join' })),
    { from: 'join', to: 'end' },
  ].map((edge, index) => ({ id: `e${index}`, ...edge })),
};

export const InclusiveFork: Story = playing(
  everyMatch,
  ['Approve: Ben Carter', 'Approve: Femi Adeyemi'],
  '1 of 2 branches have arrived',
);

export const Subprocess: Story = {
  ...playing(purchaseFlow, ['Approve: Ben Carter'], 'Waiting for Ivan Petrov'),
  args: { flow: purchaseFlow, defaultForm: { newSupplier: true } },
};
