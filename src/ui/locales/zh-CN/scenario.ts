import type { scenarioMessages } from '../../../core/analysis/scenario-messages.ts';
import type { Translation } from '../../../core/messages/message.ts';

export const scenario: Translation<typeof scenarioMessages> = {
  'scenario.refused': '已无法提交：{cause}',
  'scenario.other-branch': '经过“{step}”后走向“{actual}”，而不是“{expected}”。',
  'scenario.new-edge': '现在会从“{step}”走向“{actual}”。',
  'scenario.lost-edge': '不再从“{step}”走向“{expected}”。',
  'scenario.deleted-edge': '路径上的一条连线已被删除。',
  'scenario.new-step': '现在还会经过“{step}”。',
  'scenario.lost-step': '不再经过“{step}”。',
  'scenario.deleted-step': '路径上的一个节点已被删除。',
  'scenario.other-order': '“{step}”在路径中的顺序变了。',
  'scenario.other-people': '“{step}”的审批人是{actual}，而不是{expected}。',
  'scenario.nobody': '无人',
  'scenario.other-outcome': '申请{actual}，而预期是{expected}。',
  'scenario.other-outcome-because': '申请{actual}，而预期是{expected}。{cause}',
  'scenario.other-reason': '申请被拒绝的原因变了。{cause}',
  'scenario.PENDING': '仍在审批中',
  'scenario.APPROVED': '已通过',
  'scenario.REJECTED': '已拒绝',
  'scenario.WITHDRAWN': '已撤回',
  'scenario.stuck': '第 {number} 个操作已无法执行：{cause}',
  'scenario.not-open': '对应的节点没有在等待这个操作。',
};
