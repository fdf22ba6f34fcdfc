import { say as sayFormat } from '../../core/format/messages.ts';
import { failure, type Failure } from '../../core/messages/result.ts';
import { DEFAULT_CONDITION } from '../../core/model/flow.ts';
import type { FlowNode } from '../../core/model/node.ts';
import { adaptPresenceTests, addInferredFields, parsedConditions } from '../draft/conditions.ts';
import { Draft, quoted, titleOf } from '../draft/draft.ts';
import { addStoredFields, formSchema } from '../draft/form-schema.ts';
import { UNNAMED_CODE, type Imported } from '../draft/imported.ts';
import { insertJunctions } from '../draft/junctions.ts';
import { addPersonFields } from '../draft/person-fields.ts';
import { keepOneEnd } from '../draft/single-end.ts';
import { readColumn, shapeCheck } from '../draft/stored-json.ts';
import { say } from '../messages.ts';
import { conditionOfRule } from './rules.ts';
import { addStep } from './steps.ts';
import { stepListSchema, type Step } from './stored.ts';

function checkKeys(steps: readonly Step[]): Failure | undefined {
  const keys = new Set<string>();
  for (const [index, { key }] of steps.entries()) {
    if (keys.has(key)) {
      const place = `nodes[${index}].key`;
      return failure('duplicate-id', sayFormat('format.duplicate-id', { place, id: key }));
    }
    keys.add(key);
  }
  for (const { key, next, branches, defaultTo } of steps) {
    const targets = [next ?? [], branches?.map(({ to }) => to) ?? [], defaultTo || []].flat();
    const id = targets.find((target) => !keys.has(target));
    if (id !== undefined) {
      return failure('dangling-edge', say('convert.unknown-step', { step: key, id }));
    }
  }
  return undefined;
}

function connectStep(draft: Draft, step: Step, node: FlowNode): void {
  for (const { to, rule, name } of step.branches ?? []) {
    const condition = conditionOfRule(rule);
    const edge = draft.connect(node.id, draft.idFor(to), { condition, name: name ?? undefined });
    if (condition) continue;
    const message = say('convert.condition', { step: titleOf(node), value: quoted(rule) });
    draft.unsettle(edge, message, node.id);
  }
  if (step.defaultTo) {
    draft.connect(node.id, draft.idFor(step.defaultTo), { condition: DEFAULT_CONDITION });
  }
  const next = new Set(step.next);
  // A condition may list its branches' targets under `next` as well.
  for (const { to } of step.branches ?? []) next.delete(to);
  if (step.defaultTo) next.delete(step.defaultTo);
  let from = node.id;
  if (next.size > 1) {
    from = draft.add({ id: draft.freshId(`${node.id}_fork`), type: 'PARALLEL_GATEWAY_FORK' }).id;
    draft.connect(node.id, from);
  }
  for (const key of next) draft.connect(from, draft.idFor(key));
}

/** Reads a list of steps with `next` keys and rule trees. */
export function importStepList(stored: Record<string, unknown>): Imported {
  const list = shapeCheck(stepListSchema)(stored);
  if (!list.ok) return list;
  const form = readColumn('form_schema', stored.form_schema ?? stored.form, shapeCheck(formSchema));
  if (!form.ok) return form;
  const { code, version, name, nodes: steps } = list.value;
  const refused = checkKeys(steps);
  if (refused) return refused;

  const draft = new Draft(steps.map(({ key }) => key));
  for (const step of steps) connectStep(draft, step, addStep(draft, step));
  keepOneEnd(draft);
  insertJunctions(
    draft,
    (fork, target) => fork.type === 'PARALLEL_GATEWAY_FORK' && target.type !== 'END',
  );
  if (steps.some(({ type }) => type === 'APPROVAL')) draft.inform(say('convert.own-request'));

  addStoredFields(draft, form.value);
  addPersonFields(draft);
  const conditions = parsedConditions(draft);
  if (!form.value?.length) addInferredFields(draft, conditions);
  adaptPresenceTests(draft, conditions);
  return draft.finish({
    code: code || UNNAMED_CODE,
    version: Number(version ?? 1),
    name: name ?? undefined,
  });
}
