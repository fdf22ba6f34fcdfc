import { createDirectory, type User } from 'approval-flow-designer/core';

/** An invented company. */
export const users: User[] = [
  { id: 'ada', name: 'Ada Okafor', department: 'Engineering', leaderId: 'ben' },
  { id: 'ben', name: 'Ben Carter', department: 'Engineering', leaderId: 'chen' },
  {
    id: 'chen',
    name: 'Chen Wei',
    department: 'Engineering',
    leaderId: 'dana',
    roles: ['director'],
  },
  {
    id: 'dana',
    name: 'Dana Reyes',
    department: 'Board',
    leaderId: 'omar',
    roles: ['director'],
    positions: ['ceo'],
  },
  {
    id: 'elif',
    name: 'Elif Demir',
    department: 'Finance',
    leaderId: 'dana',
    roles: ['director'],
    positions: ['cfo'],
  },
  { id: 'femi', name: 'Femi Adeyemi', department: 'Finance', leaderId: 'elif', roles: ['finance'] },
  { id: 'greta', name: 'Greta Lind', department: 'Finance', leaderId: 'elif', roles: ['finance'] },
  { id: 'hana', name: 'Hana Sato', department: 'People', leaderId: 'dana', roles: ['hr'] },
  { id: 'ivan', name: 'Ivan Petrov', department: 'Legal', leaderId: 'dana', roles: ['legal'] },
  { id: 'jo', name: 'Jo Martin', department: 'IT', leaderId: 'chen', roles: ['it'] },
  { id: 'kiran', name: 'Kiran Rao', department: 'Sales', leaderId: 'lena' },
  { id: 'lena', name: 'Lena Fischer', department: 'Sales', leaderId: 'dana' },
  {
    id: 'marco',
    name: 'Marco Bianchi',
    department: 'Finance',
    leaderId: 'elif',
    roles: ['finance'],
    active: false,
  },
  { id: 'omar', name: 'Omar Haddad', department: 'Board', positions: ['chair'] },
];

export const directory = createDirectory({
  users,
  roles: [
    { id: 'director', name: 'Directors' },
    { id: 'finance', name: 'Finance team' },
    { id: 'hr', name: 'HR team' },
    { id: 'legal', name: 'Legal team' },
    { id: 'it', name: 'IT team' },
  ],
  positions: [
    { id: 'ceo', name: 'Chief executive' },
    { id: 'cfo', name: 'Finance director' },
    { id: 'chair', name: 'Chair of the board' },
  ],
});
