export const approverMessages = {
  'approver.LEADER': 'Applicant’s leader',
  'approver.leader-chain': 'Leaders, {count} levels up',
  'approver.FORM_FIELD': 'Person in “{field}”',
  'approver.unchosen': 'Not chosen yet',
  'approver.left': '{name} (has left)',
  'approver.missing': '{name} (not in the directory)',
  'approver.more': '{names} and {count} more',
  'approver.separator': ', ',
  'vote.ALL': 'All must approve',
  'vote.ANY': 'Any one approves',
  'vote.SEQUENTIAL': 'One after another',
  'vote.RATIO': '{percent}% must approve',
};
