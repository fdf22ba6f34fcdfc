import { speaker } from '../core/messages/message.ts';

export const convertMessages = {
  'convert.encoding': 'The file is not {encoding} text. Save it as UTF-8 and try again.',
  'convert.unknown-format':
    'This is not an approval flow, a GoWind definition, a step list or a BPMN 2.0 file.',
  'convert.inside': 'In {place}: {cause}',
  'convert.unknown-step': '“{step}” leads to “{id}”, but no step has that key.',
  'convert.renamed': 'The id “{id}” cannot be used here and became “{to}”.',
  'convert.placeholder':
    '“{step}” ({kind}) cannot be carried over. Set up this placeholder or replace it.',
  'convert.ignored-key': 'The setting “{key}” of “{step}” was left out.',
  'convert.approver':
    'The approver {value} of “{step}” cannot be carried over. Choose who approves.',
  'convert.vote':
    'The voting rule {value} of “{step}” cannot be carried over. Choose how they decide.',
  'convert.vote-unstated': '“{step}” states no voting rule, so all of its approvers must approve.',
  'convert.condition':
    'The condition {value} after “{step}” cannot be carried over. Write it again on this branch.',
  'convert.never-empty':
    'A condition after “{step}” asks whether “{field}” is missing, which a field of its type never is here. Check the condition.',
  'convert.inferred':
    'The flow uses “{field}”, so it was added to the form for the applicant to fill in.',
  'convert.inferred-options':
    'The field “{field}” was added to the form with the options that the conditions name, and one for anything else.',
  'convert.field-key': 'The field “{field}” was left out, because its key cannot be used here.',
  'convert.field-type': 'The field “{field}” has the unknown type “{type}” and became text.',
  'convert.joined': '“{step}” waits for all of the parallel branches that lead to it.',
  'convert.ends-joined':
    'The end “{step}” was joined to the flow’s one end. A request that reaches it is approved.',
  'convert.own-request':
    'The file does not say whether applicants may approve their own request, so they may not: if nobody else is left, their leader is asked. Each step can change that.',
  'convert.step': '“{step}” ({id})',
  'convert.refused': 'The flow cannot be exported to {format} because of {steps}. {cause}',
  'convert.refused-flow': 'The flow cannot be exported to {format}. {cause}',

  'gowind.strategy': 'GoWind reads the voting rule “{value}” of “{step}” as all must approve.',
  'gowind.merge': '“{step}” was left out, and its paths lead straight to “{next}”.',
  'gowind.bounds': 'GoWind does not check the minimum or maximum of “{field}”.',
  'gowind.formless':
    'The form was left out, as it has field types that GoWind’s forms lack. Requests must bring those values as JSON.',
  'gowind.left-out': 'GoWind does not store names, positions or scenarios, so they were left out.',

  'bpmn.not-xml': 'This is not well-formed XML at line {line}, column {column}: {cause}.',
  'bpmn.cut-short': 'The XML is cut short: it ends at line {line} before it is complete.',
  'bpmn.too-odd': 'Too much of this file is not BPMN 2.0, beginning with {tag} at line {line}.',
  'bpmn.not-bpmn': 'This XML is not a BPMN 2.0 file.',
  'bpmn.no-process': 'This BPMN file has no process.',
  'bpmn.entities':
    'The file defines XML entities, which are never expanded. Check names, people and conditions that used them.',
  'bpmn.unreadable': 'The element {tag} at line {line} is not understood and was left out.',
  'bpmn.other-process': 'The process “{step}” was left out: a flow holds one process.',
  'bpmn.messages':
    '“{step}” exchanges messages with another pool, which was left out. Check that no approval is lost.',
  'bpmn.left-out': '“{step}” ({kind}) has no part in routing and was left out.',
  'bpmn.no-end': 'The connection “{step}” lacks one of its ends and was left out.',
  'bpmn.start-trigger': '“{step}” was started by an event. Here a request starts on submission.',
  'bpmn.rejecting-end': '“{step}” ends the request as rejected.',
  'bpmn.doubtful-end':
    '“{step}” was taken to mean that the request is rejected. Check that, or lead it to the end.',
  'bpmn.inlined': 'The steps inside “{step}” were placed in the flow itself.',
  'bpmn.inlined-parallel':
    'The error “{step}” stopped the parallel branches beside it. Here they go on. Check its route.',
  'bpmn.plain-task':
    '“{step}” does not say who or what does it, so it became an approval. Choose who approves, or replace it.',
  'bpmn.gateway': '“{step}” ({kind}) can choose only by conditions here, so write those.',
  'bpmn.ignored-condition':
    'The condition {value} after “{step}” was left out, as BPMN servers ignore it there.',
  'bpmn.decision':
    '“{field}” seems to be decided during the process, but here the applicant would fill it in. Approvers approve, reject and return without a branch, so remove this one or check it.',
  'bpmn.chosen-approver':
    '“{step}” goes to whoever is in the variable “{field}”, which the applicant would now choose. Check who approves.',
  'bpmn.applicant-task':
    '“{step}” was the applicant’s own task. Here approvers return a request for that. Remove it or choose who approves.',
  'bpmn.extension': 'The {kind} of “{step}” cannot be carried over. Check what it did.',
  'bpmn.action': '“{step}” asks the host system to do “{action}”, which it must know how to do.',
  'bpmn.version': '“{step}” names no version of “{code}”, so it runs version 1. Check the version.',
  'bpmn.timer': 'The time {value} of “{step}” cannot be carried over. Set how long to wait.',
  'bpmn.boundary':
    '“{step}” could happen while “{host}” was under way. Here it is a branch after that step, so set it up or remove it.',
  'bpmn.became-timer': '“{step}” became a timer of “{host}”.',
  'bpmn.host-people': 'For “{step}”, the host must supply {variables} when it starts the process.',
  'bpmn.host-worker': 'For “{step}”, the host must run a job worker of type “{type}”.',
  'bpmn.host-message':
    'For “{step}”, the host must publish the message “{event}”, correlated by approval_request.',
  'bpmn.host-process': 'For “{step}”, the flow “{code}” must be exported and deployed too.',
  'bpmn.host-form':
    'The host must start the process with the checked form and applicant as variables, and complete each user task with approval_vote set to true or false.',
  'bpmn.no-commands':
    'Return, withdrawal, transfer, added signers and delegation are the host’s to build on Camunda.',
  'bpmn.lost-repeated': 'In Camunda, “{step}” asks again someone who has already approved.',
  'bpmn.lost-access': 'Camunda does not hold “{step}” to its form access. The host’s form must.',
  'bpmn.lost-timers': 'In Camunda, the timers of “{step}” count once for the step, not per person.',
  'bpmn.lost-condition':
    'Camunda may work out “{text}” after “{step}” differently. Check it there.',
  'bpmn.lost-failure':
    'In Camunda, “{step}” raises an incident when it fails or runs late, and the request waits.',
};

export const say = speaker(convertMessages);
