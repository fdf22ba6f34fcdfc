export const publishMessages = {
  'publish.publish': 'Publish',
  'publish.failed-scenarios': 'scenarios fail',
  'publish.failed-scenarios_one': 'scenario fails',
  'publish.done': 'Version {version} is published.',
  'publish.failed': 'Publishing failed, and your draft is kept. Cause: {cause}',
};
