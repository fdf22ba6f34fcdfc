import { isTooDeep } from '../format/read-json.ts';
import { isSameJson } from '../format/serialize.ts';
import { say as sayFormat } from '../format/messages.ts';
import { LIMITS } from '../messages/limits.ts';
import { failure, type Failure, type Result } from '../messages/result.ts';
import { fieldLabel, type Field, type FormValues } from '../model/field.ts';
import { checkForm, type FormProblem } from '../model/form.ts';
import { isSamePath, type EntryOf, type Place } from '../model/history.ts';
import type { Instance } from '../model/instance.ts';
import { namedIn } from './approver-kinds.ts';
import { refuse, say } from './messages.ts';
import type { Plan } from './plan.ts';
import type { Run, Scope, Visit } from './run.ts';

/** How far down in a stored instance a form can sit, with room to spare. */
const FORM_DEPTH = 8;

export function subprocessOf(instance: Instance, { parent, path }: Scope) {
  return instance.subprocesses.find(
    (call) => call.nodeId === path.at(-1) && isSamePath(call.path, parent!.path),
  );
}

function ownForm(run: Run, scope: Scope): FormValues {
  return (scope.parent ? subprocessOf(run.instance, scope)! : run.instance).form;
}

/** The form as one flow sees it: its own fields, and its caller's for the keys that both have. */
export function formOf(run: Run, scope: Scope): FormValues {
  const own = ownForm(run, scope);
  if (!scope.parent) return own;
  const outer = formOf(run, scope.parent);
  const form = { ...own };
  for (const { key } of scope.plan.fields) if (!Object.hasOwn(own, key)) form[key] = outer[key];
  return form;
}

const invalidForm = (problem: FormProblem) =>
  failure('invalid-form', problem, { problems: [problem] });

/** `checkForm`, and the rule that applicants cannot name themselves as an approver. */
export function admitForm(
  plan: Plan,
  applicant: string,
  input: unknown,
  fields: readonly Field[] = plan.fields,
): Result<{ form: FormValues }> {
  const checked = checkForm(fields, input);
  if (!checked.ok) return checked;
  for (const field of fields) {
    const path = [field.key];
    const value = checked.form[field.key];
    if (isTooDeep(value, FORM_DEPTH)) {
      const limit = LIMITS.jsonDepth - FORM_DEPTH;
      return invalidForm({ ...sayFormat('format.too-deep', { limit }), path });
    }
    if (plan.approverKeys.has(field.key) && namedIn(value).includes(applicant)) {
      return invalidForm({ ...say('engine.names-applicant', { field: fieldLabel(field) }), path });
    }
  }
  return checked;
}

/** Writes each value that differs to the flow that owns its field. */
export function changeForm(
  run: Run,
  place: Place,
  scope: Scope,
  values: FormValues,
  why: Pick<EntryOf<'form-changed'>, 'cause' | 'actor'>,
): void {
  const { instance } = run;
  let keys = Object.keys(values);
  for (let owner: Scope | undefined = scope; owner; owner = owner.parent) {
    const own = ownForm(run, owner);
    const changed = keys.filter((key) => key in own && !isSameJson(own[key], values[key]));
    keys = keys.filter((key) => !(key in own));
    if (changed.length === 0) continue;
    const changes = pick(values, changed);
    const form = { ...own, ...changes };
    if (owner.parent) {
      instance.subprocesses = instance.subprocesses.map((call) =>
        call === subprocessOf(instance, owner) ? { ...call, form } : call,
      );
    } else instance.form = form;
    const before = pick(own, changed);
    run.record('form-changed', place, { ...why, formPath: owner.path, before, changes });
  }
}

export function pick(values: FormValues, keys: readonly string[]): FormValues {
  return Object.fromEntries(keys.map((key) => [key, values[key]]));
}

/** Applies the `form` of a command. A value that is sent back unchanged is no edit. */
export function editForm(
  run: Run,
  visit: Visit,
  { form: input, actor }: { form?: FormValues; actor?: string },
): Failure | undefined {
  if (input === undefined) return undefined;
  const { scope, node } = visit;
  if (typeof input !== 'object' || !input || Array.isArray(input)) {
    return checkForm([], input) as Failure;
  }
  const current = formOf(run, scope);
  const differing = (values: FormValues) =>
    Object.keys(values).filter(
      (key) => values[key] !== undefined && !isSameJson(values[key], current[key]),
    );
  const admit = ({ plan }: Scope, values: FormValues, keys: string[]) => {
    const sent = pick(values, keys);
    const fields = plan.fields.filter(({ key }) => key in sent);
    return admitForm(plan, run.instance.applicant, sent, fields);
  };

  const checked = admit(scope, input, differing(input));
  if (!checked.ok) return checked;
  let keys = differing(checked.form);
  const access = 'fields' in node ? node.fields : undefined;
  const locked = keys.find((key) => access?.[key] !== 'EDIT');
  if (locked) {
    const field = scope.plan.fields.find(({ key }) => key === locked)!;
    return refuse('field-not-editable', { field: fieldLabel(field) });
  }
  // An edit that writes through must also suit each caller that it reaches.
  for (let caller = scope.parent; caller; caller = caller.parent) {
    const { fields } = caller.plan;
    keys = keys.filter((key) => fields.some((field) => field.key === key));
    const suited = admit(caller, checked.form, keys);
    if (!suited.ok) return suited;
  }
  changeForm(run, visit, scope, checked.form, { cause: 'edit', actor });
  return undefined;
}
