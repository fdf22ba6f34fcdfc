import type { Catalogue } from '../../../core/messages/message.ts';
import { fill } from './form.ts';
import { canvas } from './canvas.ts';
import { condition } from './condition.ts';
import { conditionWords } from './condition-words.ts';
import { edit } from './edit.ts';
import { model } from './model.ts';

export const chinese: Catalogue = {
  ...canvas,
  ...condition,
  ...conditionWords,
  ...model,
  ...fill,
  ...edit,
};
