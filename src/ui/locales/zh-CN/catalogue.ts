import type { Catalogue } from '../../../core/messages/message.ts';
import { timeline } from './timeline.ts';
import { simulator } from './simulator.ts';
import { convert, samples, transfer } from './convert.ts';
import { analysis } from './analysis.ts';
import { scenario } from './scenario.ts';
import { fill } from './form.ts';
import { canvas } from './canvas.ts';
import { condition } from './condition.ts';
import { conditionRules } from './condition-rules.ts';
import { conditionWords } from './condition-words.ts';
import { edit } from './edit.ts';
import { engine } from './engine.ts';
import { layout } from './layout.ts';
import { designer } from './designer.ts';
import { inspector } from './inspector.ts';
import { model } from './model.ts';
import { outline } from './outline.ts';
import { validation } from './validation.ts';
import { diff, publish, review, testing } from './testing.ts';
import { problems } from './problems.ts';

export const chinese: Catalogue = {
  ...canvas,
  ...condition,
  ...conditionRules,
  ...conditionWords,
  ...engine,
  ...model,
  ...timeline,
  ...simulator,
  ...convert,
  ...samples,
  ...transfer,
  ...designer,
  ...inspector,
  ...analysis,
  ...scenario,
  ...validation,
  ...layout,
  ...fill,
  ...edit,
  ...outline,
  ...problems,
  ...testing,
  ...diff,
  ...publish,
  ...review,
};
