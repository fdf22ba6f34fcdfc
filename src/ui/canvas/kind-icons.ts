import {
  CircleCheck,
  CircleX,
  GitFork,
  Hourglass,
  ListChecks,
  Merge,
  Play,
  Send,
  Split,
  UserCheck,
  Workflow,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { NodeType } from '../../core/model/node.ts';

export const KIND_ICONS: { readonly [Type in NodeType]: LucideIcon } = {
  START: Play,
  END: CircleCheck,
  TASK: UserCheck,
  EXCLUSIVE_GATEWAY: Split,
  PARALLEL_GATEWAY_FORK: GitFork,
  INCLUSIVE_GATEWAY_FORK: ListChecks,
  PARALLEL_GATEWAY_JOIN: Merge,
  SUBPROCESS: Workflow,
  CC: Send,
  ACTION: Zap,
  WAIT: Hourglass,
  REJECT: CircleX,
};
