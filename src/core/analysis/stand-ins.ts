import type { Directory, User } from '../model/directory.ts';

/** The applicant to use with `standInDirectory`. */
export const STAND_IN_APPLICANT = 'applicant';
const ROLE_HOLDERS = [1, 2, 3];

/** What a made-up id stands for. Any other id is a person whom the flow names. */
export function readStandIn(id: string) {
  const [, kind, number, of = ''] = /^(leader|role|position)-(\d+):(.*)$/s.exec(id) ?? [];
  return kind
    ? { kind: kind as 'leader' | 'role' | 'position', number: Number(number), of }
    : undefined;
}

function person(id: string): User {
  const self = readStandIn(id);
  const leaderId =
    self?.kind === 'leader' ? `leader-${self.number + 1}:${self.of}` : `leader-1:${id}`;
  return { id, name: id, leaderId };
}

/**
 * Made-up people, for trying a flow without a directory: every id exists and has a leader, each
 * role has three holders, and each position one.
 */
export function standInDirectory(): Directory {
  return {
    getUser: person,
    findUsers: (query) =>
      'role' in query
        ? ROLE_HOLDERS.map((number) => person(`role-${number}:${query.role}`))
        : [person(`position-1:${query.position}`)],
  };
}
