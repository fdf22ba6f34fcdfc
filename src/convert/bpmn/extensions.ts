import type { FlowEdge } from '../../core/model/flow.ts';
import type { FlowNode } from '../../core/model/node.ts';
import { say } from '../messages.ts';
import { extensionsOf, kindOf, nameOf, vendorAttribute, type Element } from './element.ts';
import { soleVariable } from './expressions.ts';
import { isVote } from './people.ts';
import type { Reading } from './reading.ts';

/** A called flow gets the form's fields under their own keys here, and nothing renamed or worked out. */
function mapsVariables(element: Element): boolean {
  if (kindOf(element) !== 'callActivity') return false;
  return [...extensionsOf(element, 'in'), ...extensionsOf(element, 'input')].some(
    ({ source, sourceExpression, target }) =>
      target && source !== target && soleVariable(sourceExpression ?? source ?? '') !== target,
  );
}

/** Notes the code and loops that hang on an element, which could change who is asked or where it leads. */
export function noteExtensions(reading: Reading, element: Element, subject: FlowNode | FlowEdge) {
  const step = nameOf(element) ?? element.id ?? subject.id;
  const kinds = [
    ...['taskListener', 'executionListener'].filter((kind) => extensionsOf(element, kind)[0]),
    ...(vendorAttribute(element, 'skipExpression') ? ['skipExpression'] : []),
    ...(mapsVariables(element) ? ['input mapping'] : []),
    ...(element.loopCharacteristics && !isVote(element)
      ? [kindOf(element.loopCharacteristics)]
      : []),
  ];
  for (const kind of kinds) {
    reading.draft.unsettle(subject, say('bpmn.extension', { step, kind }), element.id);
  }
  for (const key of ['dueDate', 'formKey']) {
    if (!vendorAttribute(element, key)) continue;
    reading.draft.inform(say('convert.ignored-key', { step, key }), element.id);
  }
}
