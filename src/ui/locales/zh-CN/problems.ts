import type { Translation } from '../../../core/messages/message.ts';
import type { problemMessages } from '../../problems/messages.ts';

export const problems: Translation<typeof problemMessages> = {
  'problems.title': '问题',
  'problems.none': '没有问题',
  'problems.errors': '{count} 个错误',
  'problems.warnings': '{count} 个警告',
  'problems.counts': '{errors}，{warnings}',
  'problems.error': '错误：',
  'problems.warning': '警告：',
  'problems.on-edge': '{from} → {to}',
  'problems.more': '显示更多（还有 {count} 个）',
  'problems.try': '试一试',
  'problems.fixed': '已完成：{fix}',
};
