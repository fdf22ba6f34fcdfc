import { speaker } from '../messages/message.ts';

export const validationMessages = {
  'validation.too-large.nodes': 'The flow has more than the limit of {limit} steps.',
  'validation.too-large.edges': 'The flow has more than the limit of {limit} connections.',
  'validation.duplicate-id': 'The id “{id}” is used more than once.',
  'validation.dangling-edge': 'A connection names “{id}”, but no step has that id.',
  'validation.one-start': 'The flow needs a start.',
  'validation.one-start.extra': 'A flow has only one start. Remove “{step}”.',
  'validation.one-end': 'The flow needs an end at which requests are approved.',
  'validation.one-end.extra': 'A flow has only one end. Remove “{step}” and use the other.',
  'validation.start-edges': 'Nothing may lead back to “{step}”.',
  'validation.end-edges': 'Nothing may follow “{step}”.',
  'validation.step-edges': 'Several paths lead into “{step}”. Merge them first.',
  'validation.gateway-edges': '“{step}” needs two or more branches, or two or more paths to merge.',
  'validation.fork-edges': '“{step}” needs two or more branches.',
  'validation.join-edges': '“{step}” needs two or more branches to wait for.',
  'validation.none-in': 'Nothing leads to “{step}”.',
  'validation.none-out': '“{step}” leads nowhere. Connect it to the next step.',
  'validation.many-out': 'Only one path may leave “{step}”. Add a branch or a parallel split.',
  'validation.unreachable': 'No request can reach “{step}”. Connect it or remove it.',
  'validation.no-exit': 'A request that reaches “{step}” can never finish.',
  'validation.inclusive-join':
    'Each branch of “{step}” must arrive, once, at a “Wait for all” that nothing else uses.',
  'validation.join-can-hang':
    '“{step}” can wait for ever, because a request may never arrive from “{other}”.',
  'validation.runs-twice':
    'Two branches can pass “{step}” at once, so “{other}” would run twice. Wait for all of them first.',
  'validation.missing-condition': 'At “{from}”, branch {number} needs a condition.',
  'validation.one-default': '“{step}” needs an Otherwise branch for when no condition holds.',
  'validation.one-default.extra': '“{step}” may have only one Otherwise branch.',
  'validation.unexpected-condition':
    'The connection from “{from}” to “{to}” is always taken, so it cannot have a condition.',
  'validation.no-approver': 'Choose who approves “{step}”.',
  'validation.no-recipient': 'Choose who gets the copy in “{step}”.',
  'validation.approver-id': 'Choose the person, role or position in “{step}”.',
  'validation.approver-kind': '“{step}” uses an unknown kind of approver, “{kind}”.',
  'validation.approver-field': 'Choose a form field that holds a person in “{step}”.',
  'validation.leader-levels': 'The levels of leaders in “{step}” must be a whole number from 1.',
  'validation.vote-ratio':
    'The share that must approve “{step}” must be above 0% and at most 100%.',
  'validation.timer-delay': 'The time set in “{step}” must be more than zero.',
  'validation.action-name': 'Choose what “{step}” does.',
  'validation.action-retries': 'The retries of “{step}” must be a whole number from 0.',
  'validation.error-field': '“{step}” needs a text field of the form to write its error in.',
  'validation.wait-trigger': 'Choose a time or an event for “{step}” to wait for.',
  'validation.field-access': '“{step}” sets access to “{field}”, which is not in the form.',
  'validation.subprocess-reference': 'Choose the flow and version that “{step}” runs.',
  'validation.subprocess-missing': '“{step}” needs the flow “{flow}”, which does not exist.',
  'validation.subprocess-cycle': '“{step}” would never end, because “{flow}” comes to run itself.',
  'validation.subprocess-depth': '“{step}” nests subprocesses more than {limit} deep.',
  'validation.subprocess-form': '“{step}” needs “{field}” as a required field of this form.',
  'validation.subprocess-form.type':
    '“{field}” must have the same type, options and columns here as in the flow that “{step}” runs.',
  'validation.subprocess-invalid': '“{step}” runs “{flow}”, which has an error: {cause}',
  'validation.flow-code': 'Give the flow a code.',
  'validation.field-key': '“{field}” cannot have the key “{key}”.',
  'validation.field-key.repeated': '“{field}” has the same key as another field, “{key}”.',
  'validation.field-options': 'Give “{field}” at least one option.',
  'validation.field-options.repeated': '“{field}” has a blank or repeated option.',
  'validation.field-bounds': '“{field}” cannot have the limit “{bound}”.',
  'validation.field-bounds.order': 'The minimum of “{field}” is above its maximum.',
  'validation.field-columns': 'Give “{field}” at least one column.',
  'validation.target-unsupported.node': 'GoWind cannot run a step such as “{step}”.',
  'validation.target-unsupported.entrances': 'GoWind allows only one connection into “{step}”.',
  'validation.target-unsupported.merge':
    'GoWind cannot merge at “{step}”: only at the end, a branch or a parallel split.',
  'validation.target-unsupported.strategy': 'In GoWind, all or any one must approve “{step}”.',
  'validation.target-unsupported.approver':
    'In GoWind, “{step}” can ask only a person, a position or the direct leader.',
  'validation.target-unsupported.id': 'GoWind needs a numeric id for “{id}” in “{step}”.',
  'validation.target-unsupported.veto': 'In GoWind, one rejection of “{step}” rejects the request.',
  'validation.target-unsupported.fallback': 'GoWind has no stand-in approvers for “{step}”.',
  'validation.target-unsupported.whenApplicant':
    'GoWind skips “{step}” when the applicant is its only approver. Set it to skip.',
  'validation.target-unsupported.whenRepeated':
    'GoWind asks again in “{step}”, even someone who has already approved.',
  'validation.target-unsupported.fields': 'GoWind cannot edit or hide fields in “{step}”.',
  'validation.target-unsupported.timers':
    'GoWind has its own timers for “{step}”: remind after 24 hours, escalate after 72.',
  'validation.target-unsupported.withdraw': 'In GoWind, a pending request can always be withdrawn.',
  'validation.target-unsupported.field': 'GoWind has no field of the type of “{field}”.',
  'validation.target-unsupported.condition': 'GoWind would work out “{text}” differently.',
  'validation.target-may-differ':
    'GoWind works out “{text}” less exactly, so a value right at a limit or a division by zero may take another branch.',
  'validation.target-may-differ.field':
    'GoWind’s forms cannot ask for “{field}”, so requests must bring it as JSON.',
  'validation.too-complex':
    'The parallel branches are too tangled to prove that no request hangs or runs a step twice.',
  'validation.endless-loop': 'Nothing waits in the loop at “{step}”, so it could repeat for ever.',
  'validation.no-approval': 'A request can be approved without anyone being asked.',
  'validation.condition-may-fail':
    '“{field}” can hold anything. A request whose value does not suit this condition is rejected.',
  'validation.edit-after-use':
    '“{step}” may change “{field}” after “{other}” has relied on it, which could bypass an approval.',
};

export const say = speaker(validationMessages);
