import type { Meta, StoryObj } from '@storybook/react-vite';
import { FlowDesigner, type FlowDesignerHandle, type HostProps } from 'approval-flow-designer';
import { validateGraph, type Flow, type NodeType } from 'approval-flow-designer/core';
import { useEffect, useRef } from 'react';
import { expect, waitFor } from 'storybook/test';
import { directory } from '../demo/samples/organisation.ts';
import { Captioned } from './Captioned.tsx';
import { draw } from './example-drawing.ts';

const simple = draw(['start → manager → end']);
const after = (id: string) => draw([`start → manager → ${id} → end`]);
const parallel = draw(['start → fork → finance → join → end', 'fork → legal → join']);
const flows = [{ ...draw(['start → finance → end']), code: 'audit', name: 'Spot check' }];

const EXAMPLES: Record<NodeType, { flow: Flow; about: string }> = {
  START: { flow: simple, about: 'Where the applicant submits the form. A flow has one.' },
  TASK: { flow: simple, about: 'Asks people to approve: all, any one, each in turn, or a share.' },
  CC: { flow: after('copy'), about: 'Tells people about the request, and goes straight on.' },
  ACTION: { flow: after('pay'), about: 'Asks the host to do something, and waits for its answer.' },
  WAIT: { flow: after('receipts'), about: 'Holds the request for a time, or until an event.' },
  SUBPROCESS: { flow: after('audit'), about: 'Runs one version of another flow, then goes on.' },
  EXCLUSIVE_GATEWAY: {
    flow: draw([
      'start → split [amount > 5000] → director → merge → end',
      'split [default] → manager → merge',
    ]),
    about: 'Takes the first branch whose condition holds. With one way out, it merges branches.',
  },
  PARALLEL_GATEWAY_FORK: { flow: parallel, about: 'Starts all of its branches at once.' },
  INCLUSIVE_GATEWAY_FORK: {
    flow: draw([
      'start → every [amount > 5000] → finance → join → end',
      'every [amount > 20000] → legal → join',
      'every [default] → manager → join',
    ]),
    about: 'Starts every branch whose condition holds, or Otherwise when none does.',
  },
  PARALLEL_GATEWAY_JOIN: { flow: parallel, about: 'Waits for all the branches that were started.' },
  REJECT: {
    flow: draw(['start → split [amount > 50000] → reject', 'split [default] → manager → end']),
    about: 'Ends the request as rejected, without asking anyone.',
  },
  END: { flow: simple, about: 'Ends the request as approved. A flow has one.' },
};

const idOf = (type: NodeType) => EXAMPLES[type].flow.nodes.find((node) => node.type === type)!.id;

function NodeKind({ type, ...host }: HostProps & { type: NodeType }) {
  const designer = useRef<FlowDesignerHandle>(null);
  useEffect(() => designer.current?.focus(idOf(type)), [type]);
  return (
    <Captioned title={type} caption={<p>{EXAMPLES[type].about}</p>}>
      <FlowDesigner
        {...host}
        ref={designer}
        defaultValue={EXAMPLES[type].flow}
        directory={directory}
        flows={flows}
      />
    </Captioned>
  );
}

export default { title: 'Designer/Node kinds' } satisfies Meta;

const kind = (type: NodeType): StoryObj<HostProps> => ({
  render: (host) => <NodeKind {...host} type={type} />,
  async play({ canvasElement }) {
    await expect(validateGraph(EXAMPLES[type].flow, { flows })).toEqual([]);
    const card = () => canvasElement.querySelector(`[data-node-id="${idOf(type)}"]`);
    await waitFor(() => expect(card()).toHaveAttribute('aria-current'), { timeout: 15_000 });
  },
});

export const Start = kind('START');
export const Approval = kind('TASK');
export const SendACopy = kind('CC');
export const AutomaticAction = kind('ACTION');
export const Wait = kind('WAIT');
export const Subprocess = kind('SUBPROCESS');
export const Branch = kind('EXCLUSIVE_GATEWAY');
export const ParallelSplit = kind('PARALLEL_GATEWAY_FORK');
export const EveryMatch = kind('INCLUSIVE_GATEWAY_FORK');
export const Join = kind('PARALLEL_GATEWAY_JOIN');
export const Reject = kind('REJECT');
export const End = kind('END');
