import type { Vertex } from '../../model/graph.ts';
import type { Approver, FieldAccess, NodeOf, NodeType } from '../../model/node.ts';
import type { Complaint, Finding, Inspection } from '../inspection.ts';

/** One node under validation. */
interface Step {
  at: Vertex;
  inspection: Inspection;
}

const isWholeFrom = (least: number, value = least) => Number.isInteger(value) && value >= least;

function fault(step: Step, complaint: Complaint, setting: Finding['setting'], more?: Finding) {
  step.inspection.report(complaint, { at: step.at, setting, ...more });
}

function checkDelay(step: Step, seconds: number | undefined, ...setting: (string | number)[]) {
  if (seconds !== undefined && !(seconds > 0)) fault(step, 'timer-delay', setting);
}

function checkPeople(step: Step, list: string, people: readonly Approver[] = []): void {
  const { fields, uses, options } = step.inspection;
  people.forEach(({ type, id = '', levels }, index) => {
    if (type === 'USER' || type === 'ROLE' || type === 'POSITION') {
      if (!id.trim()) fault(step, 'approver-id', [list, index]);
    } else if (type === 'LEADER') {
      if (!isWholeFrom(1, levels)) fault(step, 'leader-levels', [list, index, 'levels']);
    } else if (type === 'FORM_FIELD') {
      if (list !== 'recipients') uses.push([step.at, id]);
      if (fields.get(id)?.type === 'user') return;
      fault(step, 'approver-field', [list, index], id ? { fieldKey: id } : {});
    } else if (!options.approverKinds?.includes(type)) {
      fault(step, 'approver-kind', [list, index], { params: { kind: type } });
    }
  });
}

function checkAccess(step: Step, access: Record<string, FieldAccess> | undefined): void {
  const { fields, edits } = step.inspection;
  for (const fieldKey in access) {
    if (!fields.has(fieldKey)) {
      fault(step, 'field-access', ['fields', fieldKey], { fieldKey, params: { field: fieldKey } });
    } else if (access[fieldKey] === 'EDIT') edits.push([step.at, fieldKey]);
  }
}

type SettingsCheck<Type extends NodeType> = ((node: NodeOf<Type>, step: Step) => void) | null;

const SETTINGS: { [Type in NodeType]: SettingsCheck<Type> } = {
  START: null,
  END: null,
  EXCLUSIVE_GATEWAY: null,
  PARALLEL_GATEWAY_FORK: null,
  INCLUSIVE_GATEWAY_FORK: null,
  PARALLEL_GATEWAY_JOIN: null,
  REJECT: null,
  // Its one setting names another flow, which rules/subprocesses.ts follows.
  SUBPROCESS: null,
  TASK({ approvers, fallback, strategy, ratio = 0, timers, fields }, step) {
    if (!approvers?.length) fault(step, 'no-approver', ['approvers']);
    checkPeople(step, 'approvers', approvers);
    checkPeople(step, 'fallback', fallback);
    if (strategy === 'RATIO' && !(ratio > 0 && ratio <= 1)) fault(step, 'vote-ratio', ['ratio']);
    timers?.forEach((timer, index) =>
      checkDelay(step, timer.afterSeconds, 'timers', index, 'afterSeconds'),
    );
    checkAccess(step, fields);
  },
  CC({ recipients }, step) {
    if (!recipients?.length) fault(step, 'no-recipient', ['recipients']);
    checkPeople(step, 'recipients', recipients);
  },
  ACTION({ action, retries, timeoutSeconds, errorField, fields }, step) {
    if (!action?.trim()) fault(step, 'action-name', ['action']);
    if (!isWholeFrom(0, retries)) fault(step, 'action-retries', ['retries']);
    checkDelay(step, timeoutSeconds, 'timeoutSeconds');
    checkAccess(step, fields);
    if (errorField === undefined) return;
    if (step.inspection.fields.get(errorField)?.type.startsWith('text')) {
      step.inspection.edits.push([step.at, errorField]);
    } else fault(step, 'error-field', ['errorField'], { fieldKey: errorField });
  },
  WAIT({ seconds, event, fields }, step) {
    if (seconds === undefined && !event?.trim()) fault(step, 'wait-trigger', ['seconds']);
    checkDelay(step, seconds, 'seconds');
    checkAccess(step, fields);
  },
};

/** The rules on each node's own settings. */
export function checkSettings(inspection: Inspection): void {
  for (const at of inspection.graph.vertices) {
    (SETTINGS[at.node.type] as SettingsCheck<NodeType>)?.(at.node, { at, inspection });
  }
}
