export const viewerMessages = {
  'viewer.arrived': '{arrived} of {expected}',
  'viewer.waiting-for': 'Waiting for {names}',
  'viewer.returned': 'Returned. Waiting for {name} to resubmit.',
  'viewer.approved-by': 'Approved by {names}',
  'viewer.rejected-by': 'Rejected by {names}',
  'viewer.skipped': 'Skipped',
  'viewer.nobody': 'Nobody found',
  'viewer.stopped': 'No longer needed',
  'viewer.trail': 'Subprocesses',
  'viewer.progress': 'Progress of the request',
  'viewer.other-flow':
    'This request runs on version {version} of “{code}”, which is not the flow shown. Show that version to see its progress.',
  'viewer.unreadable':
    'The progress of this request cannot be shown: it is damaged, or from a newer release.',
};
