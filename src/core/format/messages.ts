import { speaker } from '../messages/message.ts';

export const formatMessages = {
  'format.empty': 'The file is empty.',
  'format.too-large': 'The file is larger than the limit of {limit} MB.',
  'format.too-deep': 'The data is nested more than {limit} levels deep.',
  'format.too-many': '{place} has more than the limit of {limit} entries.',
  'format.not-json': 'This is not valid JSON: {cause}',
  'format.not-json-at': 'This is not valid JSON at line {line}, column {column}: {cause}',
  'format.cut-short': 'The JSON is cut short: it ends at line {line} before it is complete.',
  'format.not-a-flow': 'This is not an approval flow: it has no formatVersion.',
  'format.newer': 'formatVersion {found} is from a newer release. This one reads up to {known}.',
  'format.top': 'The document',
  'format.unknown-key': '{place} is not a known setting.',
  'format.missing': '{place} is missing.',
  'format.wrong-type': '{place} must be of type {expected}, but is {found}.',
  'format.wrong-value': '{place} must be one of {expected}, but is {found}.',
  'format.not-allowed': '{place} cannot be {found}.',
  'format.duplicate-id': '{place} repeats the id “{id}”.',
  'format.dangling-edge': '{place} names “{id}”, but no node has that id.',
};

export const say = speaker(formatMessages);
