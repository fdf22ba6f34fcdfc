import type { Directory, DirectoryEntry, User } from './directory.ts';
import { andThen, type MaybePromise } from './maybe-promise.ts';

// An answer of the wrong shape would read as “nobody”, and a step would then go to its fallback.

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'number') return 'a number';
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${Object.keys(value).slice(0, 5).join(', ')} }`;
}

function complain(what: string, wanted: string, found: unknown): never {
  throw new TypeError(`${what} must be ${wanted}, but got ${describe(found)}.`);
}

/** The number 7 would not be recognised as the applicant "7", who could then approve. */
function checkId(id: unknown, source: string): void {
  if (typeof id !== 'string') complain(`Ids from ${source}`, 'strings', id);
}

export function checkEntry(entry: DirectoryEntry, source: string): void {
  if (typeof entry !== 'object' || entry?.id === undefined) {
    complain(`Each entry from ${source}`, 'an object such as { id, name }', entry);
  }
  checkId(entry.id, source);
}

export function checkUser(user: User, source: string): void {
  checkEntry(user, source);
  const { active, leaderId, delegateId, roles, positions } = user;
  checkId(leaderId ?? '', source);
  checkId(delegateId ?? '', source);
  // "false" and "0" would count as true.
  if (typeof active === 'string') complain(`“active” from ${source}`, 'true or false', active);
  if (roles != null) checkList(roles, source, checkGroupId, '“roles”');
  if (positions != null) checkList(positions, source, checkGroupId, '“positions”');
}

/** Roles and positions are compared as text, so a database's numbers will do. */
function checkGroupId(id: unknown, source: string): void {
  if (typeof id !== 'number') checkId(id, source);
}

export function checkList<Item>(
  list: readonly Item[],
  source: string,
  checkItem: (item: Item, source: string) => void,
  what = 'The entries',
): void {
  if (!Array.isArray(list as unknown)) complain(`${what} from ${source}`, 'a list', list);
  for (const item of list) checkItem(item, source);
}

/** Throws unless an approver kind has given a list of user ids. */
export function checkUserIds(ids: readonly string[], kind: string): void {
  checkList(ids, `the approver kind ${kind}`, checkId, 'The user ids');
}

function checking<Value>(answer: MaybePromise<Value>, check: (value: Value) => void) {
  return andThen(answer, (value) => {
    check(value);
    return value;
  });
}

const CHECKS = {
  getUser: (user?: User | null) => user == null || checkUser(user, 'directory.getUser'),
  findUsers: (users: readonly User[]) => checkList(users, 'directory.findUsers', checkUser),
  search: (found: readonly DirectoryEntry[]) => checkList(found, 'directory.search', checkEntry),
  listUsers: (page: { users: readonly User[] }) =>
    checkList(page?.users, 'directory.listUsers', checkUser, '“users”'),
};

/** The same directory, except that an answer of the wrong shape throws and says what is wrong. */
export function checkedDirectory(host: Directory): Directory {
  return {
    getUser: (id) => checking(host.getUser(id), CHECKS.getUser),
    findUsers: (query) => checking(host.findUsers(query), CHECKS.findUsers),
    search: host.search && ((query) => checking(host.search!(query), CHECKS.search)),
    listUsers: host.listUsers && ((page) => checking(host.listUsers!(page), CHECKS.listUsers)),
  };
}
