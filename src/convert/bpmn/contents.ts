import { kindOf, type Element } from './element.ts';

/** A process's elements, those of its plain embedded subprocesses included. */
export interface Contents {
  nodes: Element[];
  flows: Element[];
  /** Data objects and the like. */
  others: Element[];
  /** The subprocesses whose elements are among these. */
  inlined: Set<Element>;
}

function canInline(element: Element): boolean {
  const starts = element.flowElements?.filter((inner) => kindOf(inner) === 'startEvent');
  const isPlain = !element.triggeredByEvent && !element.loopCharacteristics;
  return kindOf(element) === 'subProcess' && isPlain && starts?.length === 1;
}

export function contentsOf(process: Element): Contents {
  const contents: Contents = { nodes: [], flows: [], others: [], inlined: new Set() };
  const scopes = [process];
  for (const { flowElements = [] } of scopes) {
    for (const element of flowElements) {
      if (element.$instanceOf('bpmn:FlowNode')) contents.nodes.push(element);
      else (kindOf(element) === 'sequenceFlow' ? contents.flows : contents.others).push(element);
      if (!canInline(element)) continue;
      contents.inlined.add(element);
      scopes.push(element);
    }
  }
  return contents;
}
