export const problemMessages = {
  'problems.title': 'Problems',
  'problems.none': 'No problems',
  'problems.errors': '{count} errors',
  'problems.errors_one': '1 error',
  'problems.warnings': '{count} warnings',
  'problems.warnings_one': '1 warning',
  'problems.counts': '{errors}, {warnings}',
  'problems.error': 'Error:',
  'problems.warning': 'Warning:',
  'problems.on-edge': '{from} → {to}',
  'problems.more': 'Show more ({count} left)',
  'problems.fixed': 'Done: {fix}',
};
