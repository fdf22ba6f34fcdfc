export const controlMessages = {
  'control.close': 'Close',
  'control.cancel': 'Cancel',
  'control.retry': 'Try again',
  'control.loading': 'Loading…',
  'control.choose': 'Choose…',
  'control.failed': 'This part could not be shown, and nothing is lost. Cause: {cause}',
  'control.not-a-number': 'Enter a number, such as 1250.5.',
};
