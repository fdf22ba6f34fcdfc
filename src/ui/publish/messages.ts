export const publishMessages = {
  'publish.publish': 'Publish',
  'publish.done': 'Version {version} is published.',
  'publish.failed': 'Publishing failed, and your draft is kept. Cause: {cause}',
};
