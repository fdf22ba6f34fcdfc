import { isActive, type Directory, type User } from '../../core/model/directory.ts';
import type { Flow } from '../../core/model/flow.ts';

const CANDIDATES = 12;

async function candidates(
  directory: Directory,
  flow: Pick<Flow, 'nodes'>,
): Promise<readonly (User | null | undefined)[]> {
  if (directory.listUsers) return (await directory.listUsers({ limit: CANDIDATES * 4 })).users;
  const found = await directory.search?.({ kind: 'user', text: '', limit: CANDIDATES });
  if (found?.length) return Promise.all(found.map(async ({ id }) => directory.getUser(id)));
  // A directory that cannot list anyone still knows the people whom the flow names.
  const named = flow.nodes.flatMap((node) => (node.type === 'TASK' && node.approvers) || []);
  const groups = named.slice(0, CANDIDATES).map(async ({ type, id }) => {
    if (id && type === 'USER') return [await directory.getUser(id)];
    if (id && type === 'ROLE') return directory.findUsers({ role: id });
    return id && type === 'POSITION' ? directory.findUsers({ position: id }) : [];
  });
  return (await Promise.all(groups)).flat();
}

/** Active people to try a flow with, best first: an ordinary employee has a leader and approves nothing. */
export async function likelyApplicants(
  directory: Directory,
  flow: Pick<Flow, 'nodes'>,
): Promise<string[]> {
  const people = (await candidates(directory, flow)).filter(
    (user) => !!user && isActive(user),
  ) as User[];
  const leaders = new Set(people.map(({ leaderId }) => leaderId));
  const oddness = ({ id, leaderId, roles, positions }: User) =>
    (leaderId ? 0 : 2) + (leaders.has(id) || roles?.length || positions?.length ? 1 : 0);
  return people.toSorted((a, b) => oddness(a) - oddness(b)).map(({ id }) => id);
}
