export const controlMessages = {
  'control.close': 'Close',
  'control.cancel': 'Cancel',
  'control.retry': 'Try again',
  'control.loading': 'Loading…',
  'control.choose': 'Choose…',
  'control.failed': 'This part could not be shown, and nothing is lost. Cause: {cause}',
  'control.unloaded': 'This part could not be loaded, and nothing is lost. Check your connection.',
  'control.reload': 'This part still cannot be loaded. Reloading the page may help.',
  'control.save-and-reload':
    'This part still cannot be loaded. Save a copy of the flow and reload the page. If your changes are gone then, import the copy.',
  'control.not-a-number': 'Enter a number, such as 1250.5.',
};
