import { speaker, type Message } from '../messages/message.ts';
import { isMerge, type Vertex } from './graph.ts';
import type { FlowNode } from './node.ts';

export const nodeTitleMessages = {
  'node.START': 'Submitted',
  'node.END': 'Approved',
  'node.TASK': 'Approval',
  'node.EXCLUSIVE_GATEWAY': 'Branch',
  'node.merge': 'Merge',
  'node.PARALLEL_GATEWAY_FORK': 'Parallel split',
  'node.INCLUSIVE_GATEWAY_FORK': 'Every match',
  'node.PARALLEL_GATEWAY_JOIN': 'Wait for all',
  'node.SUBPROCESS': 'Subprocess',
  'node.CC': 'Send a copy',
  'node.ACTION': 'Automatic action',
  'node.WAIT': 'Wait',
  'node.REJECT': 'Rejected',
};

const say = speaker(nodeTitleMessages);

/** What people call a node: its name, or else its kind. Only a vertex can tell a merge from a split. */
export function nodeTitle(subject: FlowNode | Vertex): string | Message {
  const node = 'node' in subject ? subject.node : subject;
  if (node.name?.trim()) return node.name;
  return say('node' in subject && isMerge(subject) ? 'node.merge' : `node.${node.type}`);
}
