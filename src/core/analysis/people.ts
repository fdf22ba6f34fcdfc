import { checkedDirectory } from '../model/check-directory.ts';
import { isActive, type Directory, type User } from '../model/directory.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import { descendants } from './atoms.ts';
import type { Net } from './net.ts';
import { conditionOf } from './space.ts';
import { readStandIn, STAND_IN_APPLICANT, standInDirectory } from './stand-ins.ts';

/** Approves where a draft names nobody yet. */
export const STAND_IN_APPROVER = 'position-1:approver';
const PAGE = 500;
/** How many pages are searched for an applicant who meets a condition. */
const MOST_PAGES = 10;

/** The directory for one job. It asks the host each question once, and knows the stand-ins too. */
export interface Roster extends Directory {
  host?: Directory;
  /** Applies when no real person is known. */
  standIn: string;
  /** Everyone, a page at a time. */
  pages(): AsyncGenerator<readonly User[]>;
}

function remembered<Value>(
  known: Map<string, MaybePromise<Value>>,
  key: string,
  ask: () => MaybePromise<Value>,
) {
  if (!known.has(key)) {
    const answer = ask();
    known.set(key, answer);
    // The caller meets a rejection through the promise that it is given.
    if (answer instanceof Promise) answer.then((value) => known.set(key, value)).catch(() => {});
  }
  return known.get(key)!;
}

export function createRoster(given?: Directory): Roster {
  const host = given && checkedDirectory(given);
  const standIns = standInDirectory();
  const source = host ?? standIns;
  const users = new Map<string, ReturnType<Directory['getUser']>>();
  const groups = new Map<string, ReturnType<Directory['findUsers']>>();
  return {
    host,
    // A real person may well have the id `applicant`.
    standIn: host ? `position-1:${STAND_IN_APPLICANT}` : STAND_IN_APPLICANT,
    getUser: (id) => remembered(users, id, () => (readStandIn(id) ? standIns : source).getUser(id)),
    findUsers: (query) =>
      remembered(groups, 'role' in query ? `r${query.role}` : `p${query.position}`, () =>
        source.findUsers(query),
      ),
    async *pages() {
      const cursors = new Set<string | undefined>();
      // A cursor that comes round again would never end.
      for (let cursor: string | undefined; host?.listUsers && !cursors.has(cursor);) {
        cursors.add(cursor);
        const page = await host.listUsers({ cursor, limit: PAGE });
        for (const user of page.users) users.set(user.id, user);
        yield page.users;
        cursor = page.next || undefined;
      }
    },
  };
}

/** The ids, roles and positions that conditions ask of the applicant, if they ask anything. */
function askedOfApplicant(nets: readonly Net[]) {
  const asked = new Map<string, Set<string>>();
  for (const arc of nets.flatMap(({ arcs }) => arcs)) {
    if (!arc.link?.edge.condition?.includes('applicant')) continue;
    for (const test of descendants(conditionOf(arc)!)) {
      const parts = test.kind === 'compare' || test.kind === 'rows' ? descendants(test) : [];
      for (const part of parts) {
        if (part.kind !== 'member' || !('name' in part.object) || part.object.name !== 'applicant')
          continue;
        const texts = parts.flatMap((each) =>
          each.kind === 'literal' && typeof each.value === 'string' ? each.value : [],
        );
        asked.set(part.name, new Set([...(asked.get(part.name) ?? []), ...texts]));
      }
    }
  }
  return asked;
}

/** Real people to try as the applicant, those with the longest line of leaders first. */
export async function findApplicants(roster: Roster, nets: readonly Net[]): Promise<User[]> {
  const { host } = roster;
  if (!host) return [];
  const asked = askedOfApplicant(nets);
  const found: (User | null | undefined)[] = [];
  let pages = asked.size > 0 ? MOST_PAGES : 1;
  for await (const page of roster.pages()) {
    found.push(...page);
    if (--pages === 0) break;
  }
  const ids = new Set(asked.get('id'));
  if (!host.listUsers) {
    for (const { id } of (await host.search?.({ kind: 'user', text: '', limit: 50 })) ?? [])
      ids.add(id);
    for (const { applicant } of nets[0]!.root.plan.flow.scenarios ?? []) ids.add(applicant);
  }
  const queries = [
    ...Array.from(asked.get('roles') ?? [], (role) => ({ role })),
    ...Array.from(asked.get('positions') ?? [], (position) => ({ position })),
  ];
  const named = await Promise.all(Array.from(ids, async (id) => roster.getUser(id)));
  const holders = await Promise.all(
    queries.map(async (query) => (await roster.findUsers(query)).slice(0, PAGE)),
  );

  const all = [...found, ...named, ...holders.flat()].filter(
    (user) => user && isActive(user),
  ) as User[];
  const byId = new Map(all.map((user) => [user.id, user]));
  function leaders(user: User, most = 5): number {
    const leader = most > 0 && user.leaderId !== user.id && byId.get(user.leaderId ?? '');
    return leader ? 1 + leaders(leader, most - 1) : user.leaderId ? 0.5 : 0;
  }
  const ranked = Array.from(byId.values(), (user) => ({ user, rank: leaders(user) }));
  return ranked.sort((a, b) => b.rank - a.rank).map(({ user }) => user);
}
