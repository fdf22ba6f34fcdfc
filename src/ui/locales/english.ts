import { viewerMessages } from '../viewer/messages.ts';
import { routeMessages } from '../route-preview/messages.ts';
import { reasonMessages } from '../timeline/reason-messages.ts';
import { timelineMessages } from '../timeline/messages.ts';
import { simulatorMessages } from '../simulator/messages.ts';
import { convertMessages } from '../../convert/messages.ts';
import { sampleMessages } from '../../convert/samples/messages.ts';
import { transferMessages } from '../transfer/messages.ts';
import { outlineMessages } from '../outline/messages.ts';
import { analysisMessages } from '../../core/analysis/messages.ts';
import { scenarioMessages } from '../../core/analysis/scenario-messages.ts';
import { problemMessages } from '../problems/messages.ts';
import { ruleMessages } from '../condition/messages.ts';
import { engineMessages } from '../../core/engine/messages.ts';
import { fillMessages } from '../form/messages.ts';
import { canvasMessages } from '../canvas/messages.ts';
import { editMessages } from '../../core/edit/messages.ts';
import { wordMessages } from '../condition/word-messages.ts';
import { conditionMessages } from '../../core/condition/messages.ts';
import { formatMessages } from '../../core/format/messages.ts';
import type { Catalogue } from '../../core/messages/message.ts';
import { formMessages } from '../../core/model/form.ts';
import { nodeTitleMessages } from '../../core/model/node-title.ts';
import { controlMessages } from '../controls/messages.ts';
import { designerMessages } from '../designer/messages.ts';
import { formDesignerMessages } from '../form-designer/messages.ts';
import { inspectorMessages } from '../inspector/messages.ts';
import { approverMessages } from '../people/messages.ts';
import { pickerMessages } from '../people/picker-messages.ts';
import { diffMessages } from '../diff/messages.ts';
import { publishMessages } from '../publish/messages.ts';
import { reviewMessages } from '../publish/review-messages.ts';
import { testingMessages } from '../testing/messages.ts';
import { templateMessages } from '../templates/messages.ts';
import { validationMessages } from '../../core/validation/messages.ts';
import { layoutMessages } from '../layout/messages.ts';

/** Every message key with its English template: the starting point of a translation. */
export function englishMessages(): Catalogue {
  return {
    ...canvasMessages,
    ...conditionMessages,
    ...ruleMessages,
    ...wordMessages,
    ...engineMessages,
    ...formatMessages,
    ...viewerMessages,
    ...routeMessages,
    ...reasonMessages,
    ...timelineMessages,
    ...simulatorMessages,
    ...analysisMessages,
    ...scenarioMessages,
    ...fillMessages,
    ...editMessages,
    ...outlineMessages,
    ...problemMessages,
    ...formMessages,
    ...convertMessages,
    ...sampleMessages,
    ...transferMessages,
    ...layoutMessages,
    ...nodeTitleMessages,
    ...controlMessages,
    ...designerMessages,
    ...formDesignerMessages,
    ...inspectorMessages,
    ...approverMessages,
    ...pickerMessages,
    ...templateMessages,
    ...testingMessages,
    ...diffMessages,
    ...publishMessages,
    ...reviewMessages,
    ...validationMessages,
  };
}
