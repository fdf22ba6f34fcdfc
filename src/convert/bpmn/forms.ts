import { namesRead, type Expression } from '../../core/condition/ast.ts';
import type { Field, FieldType } from '../../core/model/field.ts';
import { buildGraph, type Vertex } from '../../core/model/graph.ts';
import { isUsableKey } from '../../core/model/names.ts';
import { adaptPresenceTests, addInferredFields, parsedConditions } from '../draft/conditions.ts';
import { addPersonFields } from '../draft/person-fields.ts';
import { say } from '../messages.ts';
import { extensionsOf, kindOf, vendorAttribute, type Element, type Extension } from './element.ts';
import type { Reading } from './reading.ts';

const TYPES = new Map<string | undefined, FieldType>([
  ['long', 'number'],
  ['double', 'number'],
  ['boolean', 'boolean'],
  ['date', 'date'],
  ['enum', 'select'],
  ['user', 'user'],
]);

function fieldOf(property: Extension): Field {
  const inner = (property.$children ?? []).flatMap((child) => [child, ...(child.$children ?? [])]);
  const key = property.variable || property.id || '';
  const type = TYPES.get(property.type) ?? 'text';
  const values = inner.filter((child) => kindOf(child) === 'value');
  const isRequired = inner.some(
    (child) => kindOf(child) === 'constraint' && child.name === 'required',
  );
  return {
    key,
    label: property.name || property.label || key,
    type,
    required: property.required === 'true' || isRequired || undefined,
    options: type === 'select' ? values.map(({ id }) => id ?? '') : undefined,
  };
}

/** Adds the fields of an element's own form to the flow's, and gives the keys that it lets people write. */
export function readForm(reading: Reading, element: Element): string[] {
  const { draft, submitted, produced, decided } = reading;
  const isStart = kindOf(element) === 'startEvent';
  const properties = ['formProperty', 'formField'].flatMap((kind) => extensionsOf(element, kind));
  return properties.flatMap((property) => {
    const field = fieldOf(property);
    if (!isUsableKey(field.key)) {
      draft.inform(say('convert.field-key', { field: field.label }), element.id);
      return [];
    }
    if (property.writable === 'false') {
      if (isStart) decided.add(field.key);
      return [];
    }
    if (!submitted.has(field.key) && !produced.has(field.key)) {
      draft.form.push(isStart ? field : { ...field, required: undefined });
    }
    (isStart ? submitted : produced).add(field.key);
    return field.key;
  });
}

/** The variables that a step says it sets, other than through a form. */
export function resultsOf(element: Element): string[] {
  return [
    vendorAttribute(element, 'resultVariable') ?? vendorAttribute(element, 'resultVariableName'),
    ...(element.ioSpecification?.dataOutputs ?? []).map(({ name }) => name),
    ...['out', 'output'].flatMap((kind) => extensionsOf(element, kind).map(({ target }) => target)),
    ...extensionsOf(element, 'outputParameter').map(({ name }) => name),
    ...['script', 'calledDecision'].map((kind) => extensionsOf(element, kind)[0]?.resultVariable),
  ].filter((name) => name !== undefined);
}

const VERDICT_NAME =
  /approv(?!er)|reject|audit|agree|accept|declin|denied|verdict|outcome|decision|result|confirm|granted|^(is_?)?(ok|okay|valid)$|(?<![a-z])pass(ed)?$|同意|审批|审核|通过|驳回/i;
const VERDICT_VALUE =
  /"(true|false|approved?|reject(ed)?|agree|pass|同意|不同意|通过|不通过|驳回|拒绝)"/i;

function decidedIn(
  reading: Reading,
  expression: Expression,
  text: string,
  split: Vertex,
): string | undefined {
  const unasked = [...namesRead(expression)].filter(
    (key) => key !== 'applicant' && !reading.submitted.has(key),
  );
  const known = unasked.find((key) => reading.decided.has(key) || reading.produced.has(key));
  // A gateway straight after automatic work is usually there to read its result.
  const followsWork = split.incoming.some(({ source }) => source.node.type === 'ACTION');
  // A start form says all that the applicant supplies, so anything else comes from elsewhere.
  const isForeign = followsWork || reading.submitted.size > 0;
  return (
    known ?? unasked.find((key) => isForeign || VERDICT_NAME.test(key) || VERDICT_VALUE.test(text))
  );
}

/**
 * Completes the form from what the flow reads. BPMN has no built-in rejection, so its approvers set
 * a variable and a gateway reads it. As a form field, that would let applicants approve themselves.
 */
export function completeForm(reading: Reading): void {
  const { draft } = reading;
  const asked = new Set(
    draft.nodes
      .flatMap((node) => (node.type === 'TASK' && node.approvers) || [])
      .map(({ type, id }) => type === 'FORM_FIELD' && id),
  );
  for (const field of draft.form)
    if (field.type === 'text' && asked.has(field.key)) field.type = 'user';
  addPersonFields(draft);
  const conditions = parsedConditions(draft);
  addInferredFields(draft, conditions);
  const { byId } = buildGraph(draft);
  const reported = new Set<string>();
  for (const { edge, expression } of conditions) {
    const field = decidedIn(reading, expression, edge.condition!, byId.get(edge.from)!);
    if (field === undefined || reported.has(`${edge.from} ${field}`)) continue;
    reported.add(`${edge.from} ${field}`);
    draft.unsettle(edge, say('bpmn.decision', { field }));
  }
  adaptPresenceTests(draft, conditions);
}
