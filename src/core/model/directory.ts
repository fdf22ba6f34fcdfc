import { checkEntry, checkList, checkUser } from './check-directory.ts';
import type { MaybePromise } from './maybe-promise.ts';

/** A person as the host's directory knows them. */
export interface User {
  id: string;
  name: string;
  /** False for someone who has left. Defaults to true. */
  active?: boolean | null;
  leaderId?: string | null;
  department?: string | null;
  roles?: readonly string[] | null;
  positions?: readonly string[] | null;
  /** Who gets this person's tasks while they are away. */
  delegateId?: string | null;
}

/** Whether someone has not left. A database gives 0 or 1 as readily as a boolean. */
export const isActive = ({ active }: Pick<User, 'active'>) => Boolean(active ?? true);

export type UserQuery = { role: string } | { position: string };
export type EntryKind = 'user' | 'role' | 'position';

/** Something that a picker offers: the id is stored and the name is shown. */
export interface DirectoryEntry {
  id: string;
  name: string;
  /** Tells namesakes apart, as a department does. */
  detail?: string | null;
  active?: boolean | null;
}

/** The host's people. Each method may answer at once or with a promise. */
export interface Directory {
  /** The person with this id, also when they have left. */
  getUser(id: string): MaybePromise<User | null | undefined>;
  /** Everyone who holds the role or position. */
  findUsers(query: UserQuery): MaybePromise<readonly User[]>;
  /** For the editor's pickers: the best matches for `text`, which may be empty or an exact id. */
  search?(query: {
    kind: EntryKind;
    text: string;
    limit: number;
  }): MaybePromise<readonly DirectoryEntry[]>;
  /** For the dry run: everyone, a page at a time. `next` is the cursor of the following page. */
  listUsers?(page: {
    cursor?: string;
    limit: number;
  }): MaybePromise<{ users: readonly User[]; next?: string }>;
}

export interface DirectoryData {
  users: readonly User[];
  /** Display names. A role or position that is not listed is shown by its id. */
  roles?: readonly DirectoryEntry[];
  positions?: readonly DirectoryEntry[];
}

function holders(users: readonly User[], key: 'roles' | 'positions'): Map<string, User[]> {
  const byId = new Map<string, User[]>();
  for (const user of users) {
    for (const id of user[key]?.map(String) ?? []) {
      const group = byId.get(id);
      if (group) group.push(user);
      else byId.set(id, [user]);
    }
  }
  return byId;
}

function groupEntries(held: Map<string, User[]>, named: readonly DirectoryEntry[] = []) {
  const entries = new Map(named.map((entry) => [entry.id, entry]));
  for (const id of held.keys()) if (!entries.has(id)) entries.set(id, { id, name: id });
  return [...entries.values()];
}

/** A directory held in memory, with search and listing. */
export function createDirectory({ users, roles, positions }: DirectoryData): Required<Directory> {
  checkList(users, 'createDirectory', checkUser, '“users”');
  checkList(roles ?? [], 'createDirectory', checkEntry, '“roles”');
  checkList(positions ?? [], 'createDirectory', checkEntry, '“positions”');
  const byId = new Map(users.map((user) => [user.id, user]));
  const byRole = holders(users, 'roles');
  const byPosition = holders(users, 'positions');
  const entries: Record<EntryKind, () => DirectoryEntry[]> = {
    user: () =>
      users.map(({ id, name, department, active }) => ({ id, name, detail: department, active })),
    role: () => groupEntries(byRole, roles),
    position: () => groupEntries(byPosition, positions),
  };
  return {
    getUser: (id) => byId.get(id),
    findUsers: (query) =>
      ('role' in query ? byRole.get(query.role) : byPosition.get(query.position)) ?? [],
    search({ kind, text, limit }) {
      const all = entries[kind]();
      const wanted = text.trim().toLowerCase();
      const exact = all.filter(({ id }) => id === text);
      const similar = all.filter(
        ({ id, name }) => id !== text && name.toLowerCase().includes(wanted),
      );
      return [...exact, ...similar].slice(0, limit);
    },
    listUsers({ cursor = '0', limit }) {
      const end = Number(cursor) + limit;
      const page = users.slice(Number(cursor), end);
      return end < users.length ? { users: page, next: String(end) } : { users: page };
    },
  };
}
