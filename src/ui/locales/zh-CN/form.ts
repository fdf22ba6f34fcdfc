import type { Translation } from '../../../core/messages/message.ts';
import type { fillMessages } from '../../form/messages.ts';

export const fill: Translation<typeof fillMessages> = {
  'fill.optional': '选填',
  'fill.blank': '未填写',
  'fill.yes': '是',
  'fill.no': '否',
  'fill.none': '无',
  'fill.separator': '、',
  'fill.rows': '{count} 行',
  'fill.row': '{list}第 {row} 行',
  'fill.add-row': '添加一行',
  'fill.remove-row': '删除第 {row} 行',
  'fill.filled': '已填写',
  'fill.custom': '此字段由显示表单的应用绘制。',
};
