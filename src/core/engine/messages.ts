import { speaker, type MessageKey, type MessageParams } from '../messages/message.ts';
import { failure, type Failure } from '../messages/result.ts';

export const engineMessages = {
  'engine.flow-not-found': 'Version {version} of the flow “{code}” was not found.',
  'engine.invalid-flow': 'The flow “{flow}” cannot run: {cause}',
  'engine.flow-changed': 'Version {version} of “{code}” has changed since this request started.',
  'engine.invalid-instance': 'The stored request is damaged: {cause}',
  'engine.inconsistent': '{place} does not agree with the rest of it.',
  'engine.shown-only': 'It is a copy from hideFields, which is only for showing.',
  'engine.invalid-command': 'The command is not valid: {cause}',
  'engine.action-key-reused': 'This action key was already used for a different command.',
  'engine.instance-not-pending': 'This request has already ended.',
  'engine.unknown-user': 'There is nobody with the id “{id}”.',
  'engine.inactive-user': '{name} is no longer active.',
  'engine.task-not-found': 'This request has no such task.',
  'engine.task-not-pending': 'This task is no longer open.',
  'engine.wait-not-pending': 'This step is not waiting for an answer.',
  'engine.not-assignee': 'This task belongs to someone else.',
  'engine.not-applicant': 'Only the applicant can do this.',
  'engine.resubmit-only': 'This request is with its applicant, who must resubmit it.',
  'engine.not-returned': 'This request has not been returned to its applicant.',
  'engine.withdraw-not-allowed': 'This request cannot be withdrawn.',
  'engine.is-applicant': '{name} is the applicant, and cannot be given this task.',
  'engine.already-involved': '{name} already has a part in this step.',
  'engine.invalid-return-target': 'The request cannot be returned to that step.',
  'engine.never-there': 'The request has not been at a step with the id “{id}”.',
  'engine.field-not-editable': '{field} cannot be changed at this step.',
  'engine.names-applicant': '{field} must be someone other than the applicant.',
  'engine.rejected': 'Rejected at “{step}”.',
  'engine.reject-step': 'The flow rejects this request.',
  'engine.reject-reason': 'The flow rejects this request: {reason}',
  'engine.cancelled': 'An administrator cancelled the request.',
  'engine.no-approver': 'Nobody could be found to approve “{step}”.',
  'engine.condition-error': 'A condition at “{step}” could not be worked out: {cause}',
  'engine.step-limit': 'The request kept going round a loop at “{step}”.',
  'engine.action-failed': '“{step}” failed: {cause}',
  'engine.no-cause': 'No cause was given.',
  'engine.timed-out': 'There was no answer in time.',
  'engine.subprocess-form': 'The form does not suit “{step}”: {cause}',
  'engine.runs-twice': '“{step}” was started while it was still running.',
  'engine.join-can-hang': '“{step}” is waiting for a branch that can no longer arrive.',
  'engine.stopped': 'The request comes back to “{step}”, and will until the form is changed.',
};

export const say = speaker(engineMessages);

type CodeOf<Key> = Key extends `engine.${infer Code}` ? Code : never;
/** A refusal's code or an ending's reason, each of which has the message of its name. */
export type EngineCode = CodeOf<MessageKey<typeof engineMessages>>;

export function refuse(code: EngineCode, params?: MessageParams, details?: object): Failure {
  return failure(code, say(`engine.${code}`, params), details);
}
