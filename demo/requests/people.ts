import type { Instance } from 'approval-flow-designer/core';
import { users } from '../samples/organisation.ts';

export const activeUsers = users.filter(({ active }) => active !== false);

export const nameOf = (id: string) => users.find((user) => user.id === id)?.name ?? id;

export const openTasks = ({ tasks }: Instance) => tasks.filter((task) => task.status === 'PENDING');

export const hasTaskFor = (request: Instance, user: string) =>
  openTasks(request).some(({ assignee }) => assignee === user);
