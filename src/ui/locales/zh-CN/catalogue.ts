import type { Catalogue } from '../../../core/messages/message.ts';
import { fill } from './form.ts';
import { canvas } from './canvas.ts';
import { condition } from './condition.ts';
import { conditionRules } from './condition-rules.ts';
import { conditionWords } from './condition-words.ts';
import { edit } from './edit.ts';
import { engine } from './engine.ts';
import { layout } from './layout.ts';
import { model } from './model.ts';
import { validation } from './validation.ts';
import { problems } from './problems.ts';

export const chinese: Catalogue = {
  ...canvas,
  ...condition,
  ...conditionRules,
  ...conditionWords,
  ...engine,
  ...model,
  ...validation,
  ...layout,
  ...fill,
  ...edit,
  ...problems,
};
