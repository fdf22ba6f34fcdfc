import { speaker } from '../messages/message.ts';

export const scenarioMessages = {
  'scenario.refused': 'It can no longer be submitted: {cause}',
  'scenario.other-branch': 'After “{step}” it goes to “{actual}” instead of “{expected}”.',
  'scenario.new-edge': 'It now goes from “{step}” to “{actual}”.',
  'scenario.lost-edge': 'It no longer goes from “{step}” to “{expected}”.',
  'scenario.deleted-edge': 'A connection on its route has been deleted.',
  'scenario.new-step': 'It now also goes through “{step}”.',
  'scenario.lost-step': 'It no longer goes through “{step}”.',
  'scenario.deleted-step': 'A step on its route has been deleted.',
  'scenario.other-order': '“{step}” now comes at another point of the route.',
  'scenario.other-people': '“{step}” asks {actual} instead of {expected}.',
  'scenario.nobody': 'nobody',
  'scenario.other-outcome': 'The request is {actual} instead of {expected}.',
  'scenario.other-outcome-because': 'The request is {actual} instead of {expected}. {cause}',
  'scenario.other-reason': 'The request is rejected for another reason. {cause}',
  'scenario.PENDING': 'still open',
  'scenario.APPROVED': 'approved',
  'scenario.REJECTED': 'rejected',
  'scenario.WITHDRAWN': 'withdrawn',
  'scenario.stuck': 'Action {number} can no longer be taken: {cause}',
  'scenario.not-open': 'The step that it answers is not waiting for that answer.',
};

export const say = speaker(scenarioMessages);
