import type { Translation } from '../../../core/messages/message.ts';
import type { layoutMessages } from '../../layout/messages.ts';

export const layout: Translation<typeof layoutMessages> = {
  'layout.failed': '无法整理布局：相关代码加载失败或被页面拦截。流程没有改动，请检查网络后重试。',
  'layout.cancelled': '已取消整理布局。',
};
