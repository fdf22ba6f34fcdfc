/** The applicant comes first. Everyone else is an approver, from `u0` up. */
export const USERS = [
  { id: 'applicant', name: 'Applicant', leaderId: 'u0' },
  ...Array.from({ length: 5000 }, (_, index) => ({ id: `u${index}`, name: `User ${index}` })),
];
