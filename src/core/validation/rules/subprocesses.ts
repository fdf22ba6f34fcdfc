import { LIMITS } from '../../messages/limits.ts';
import { fieldLabel, type Field } from '../../model/field.ts';
import { flowReference, readFlowReference, type Flow } from '../../model/flow.ts';
import { blankValue } from '../../model/form.ts';
import type { Vertex } from '../../model/graph.ts';
import { nodeTitle } from '../../model/node-title.ts';
import type { FlowNode } from '../../model/node.ts';
import type { Inspection } from '../inspection.ts';
import type { RuleId } from '../issue.ts';
import { say } from '../messages.ts';

/** The flows that may be called, by reference, and the inspections of those that are done. */
export interface Library {
  flows: ReadonlyMap<string, Flow>;
  inspected: ReadonlyMap<Flow, Inspection>;
}

const INVALID = 'validation.subprocess-invalid';
const INHERITED: RuleId[] = ['subprocess-missing', 'subprocess-cycle', 'subprocess-form'];
const setting = () => ['subprocessDefinition'];

/** The reference of the flow that a node runs, in its usual spelling. */
export function calledBy(node: FlowNode): string | undefined {
  const called = node.type === 'SUBPROCESS' && readFlowReference(node.subprocessDefinition);
  return called ? flowReference(called) : undefined;
}

const valueType = ({ type }: Field) => (type === 'textarea' ? 'text' : type);

/** Whether a field is sure to be filled in if `taker` needs that. A blank yes/no field is a no. */
const supplies = (giver: Field | undefined, taker: Field) =>
  !taker.required || giver?.required || (giver && blankValue(giver) === false);

/** Whether every value of `giver` is of a type that `taker` can hold. */
function fits(giver: Field, taker: Field): boolean {
  if (valueType(giver) !== valueType(taker)) return false;
  if (taker.type.endsWith('select')) {
    const options = new Set(taker.options);
    return (giver.options ?? []).every((option) => options.has(option));
  }
  const columns = new Map(giver.fields?.map((column) => [column.key, column]));
  return (
    taker.type !== 'list' ||
    ((taker.fields ?? []).every((column) => {
      const given = columns.get(column.key);
      columns.delete(column.key);
      // Rows are shared as they are, so even an optional column must be there to be read.
      return given && supplies(given, column) && fits(given, column);
    }) &&
      !columns.size)
  );
}

function checkSharedForm(at: Vertex, callee: Inspection, inspection: Inspection): void {
  const used = new Set(callee.uses.map(([, key]) => key));
  const edited = new Set(callee.edits.map(([, key]) => key));
  for (const [fieldKey, inner] of callee.fields) {
    const outer = inspection.fields.get(fieldKey);
    const params = { field: fieldLabel(outer ?? inner) };
    const finding = { at, setting: setting(), fieldKey, params };
    // An edit writes through, so it must suit this form too.
    const writes = outer && edited.has(fieldKey);
    if (outer && (!fits(outer, inner) || (writes && !fits(inner, outer)))) {
      inspection.report('subprocess-form.type', finding);
    } else if (!supplies(outer, inner)) inspection.report('subprocess-form', finding);
    if (outer && used.has(fieldKey)) inspection.uses.push([at, fieldKey]);
    if (writes) inspection.edits.push([at, fieldKey]);
  }
}

/** The `subprocess-…` rules. A called flow is inspected before its caller, unless they form a cycle. */
export function checkSubprocesses(inspection: Inspection, library: Library | undefined): void {
  for (const at of inspection.graph.vertices) {
    if (at.node.type !== 'SUBPROCESS') continue;
    const reference = calledBy(at.node);
    const flow = reference === undefined ? undefined : library?.flows.get(reference);
    const callee = flow && library?.inspected.get(flow);
    const params = { flow: flow?.name?.trim() || (reference ?? '') };
    const finding = { at, setting: setting(), params };
    if (reference === undefined) inspection.report('subprocess-reference', finding);
    else if (library && !callee) {
      inspection.report(flow ? 'subprocess-cycle' : 'subprocess-missing', finding);
    }
    if (!callee) continue;

    inspection.callees.set(at, callee);
    inspection.depth = Math.max(inspection.depth, callee.depth + 1);
    checkSharedForm(at, callee, inspection);
    const cause = callee.issues.find((issue) => issue.severity === 'error' && !issue.consequence);
    const limit = LIMITS.subprocessDepth;
    if (callee.depth >= limit)
      inspection.report('subprocess-depth', { ...finding, params: { limit } });
    else if (cause) {
      // However deep the fault lies, the sentence names this step and the flow that has it.
      const { message, messageKey, params: inner } = cause;
      const blame =
        messageKey === INVALID
          ? inner
          : { ...params, cause: { message, messageKey, params: inner } };
      const rule = INHERITED.find((each) => each === cause.rule) ?? 'subprocess-invalid';
      inspection.report(rule, {
        ...finding,
        said: say(INVALID, { ...blame, step: nodeTitle(at) }),
      });
    }
  }
}
