import { speaker } from '../messages/message.ts';

export const editMessages = {
  'edit.not-a-fragment': 'There is nothing to paste. Copy one or more steps first.',
  'edit.damaged-fragment': 'The copied steps cannot be pasted: {cause}',
  'edit.too-large': 'Pasting this would pass the limit of {nodes} steps or {edges} connections.',
  'edit.key-empty': 'A field needs a key.',
  'edit.key-reserved': '“{key}” is a reserved word, so it cannot be a key.',
  'edit.key-taken': '“{key}” is already the key of {field}.',
  'edit.option-empty': 'An option needs a name.',
  'edit.option-taken': 'There is already an option called “{option}”.',
  'edit.fix.add-default': 'Add an Otherwise branch',
  'edit.fix.make-default': 'Use for Otherwise',
  'edit.fix.use-unfinished': 'Use the branch without a condition',
  'edit.fix.keep-last-default': 'Keep only the last',
  'edit.fix.insert-merge': 'Insert a merge',
  'edit.fix.insert-join': 'Insert a “Wait for all”',
  'edit.fix.insert-split': 'Insert a branch',
  'edit.fix.to-merge': 'Turn it into a merge',
  'edit.fix.to-join': 'Turn it into a “Wait for all”',
  'edit.fix.guard': 'Check that it is filled in first',
  'edit.fix.remove-condition': 'Remove the condition',
  'edit.fix.remove-node': 'Remove it',
  'edit.fix.remove-edges': 'Remove the connections',
  'edit.fix.remove-edges_one': 'Remove the connection',
  'edit.fix.remove-access': 'Remove the setting',
  'edit.fix.add-start': 'Add the start',
  'edit.fix.add-end': 'Add the end',
  'edit.fix.settle': 'Mark as settled',
  'edit.fix.match-target': 'Use the server’s setting',
};

export const say = speaker(editMessages);
