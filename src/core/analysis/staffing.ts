import { resolveApprovers, type Resolution } from '../engine/approvers.ts';
import { drive } from '../engine/work.ts';
import { stableJson } from '../format/serialize.ts';
import { isActive, type Directory, type User } from '../model/directory.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import { APPROVER_TYPES, type TaskNode } from '../model/node.ts';
import type { Cells, Forms } from './diagrams.ts';
import type { Station } from './net.ts';
import { namedValues, type Values } from './slots.ts';
import type { Study } from './study.ts';
import type { AnalysisOptions } from './types.ts';

/** A step with more ways than this to fill in its people fields is tried with these only. */
const MOST_CASES = 64;

export type Outcome = Resolution['outcome'];

/** Steps that find their people in the same way, for the forms that name the same people. */
export interface Post {
  stations: Station[];
  forms: Forms;
  outcomeFor(applicant: User): MaybePromise<Outcome>;
}

/** Whether a group yields anyone besides the applicant shows in its first two active people. */
function abridged(directory: Directory): Directory {
  const groups = new Map<string, MaybePromise<User[]>>();
  return {
    getUser: (id) => directory.getUser(id),
    findUsers(query) {
      const key = JSON.stringify(query);
      const shorten = async () => {
        const active = new Map(
          (await directory.findUsers(query)).filter(isActive).map((user) => [user.id, user]),
        );
        const few = [...active.values()].slice(0, 2);
        groups.set(key, few);
        return few;
      };
      return groups.get(key) ?? shorten();
    },
  };
}

/** `complete` is false if a step may depend on the form in a way that is not tried. */
export async function findPosts(
  study: Study,
  roster: Directory,
  { approverKinds }: AnalysisOptions,
) {
  const { space, versions, usual } = study;
  const version = versions[0]!;
  const short = abridged(roster);
  const outsider = { id: '', name: '' };
  const posts = new Map<string, Post>();
  let complete = true;

  async function postFor(node: TaskNode, station: Station, cells: Cells): Promise<Post> {
    const types = [...node.approvers!, ...(node.fallback ?? [])].map(({ type }) => type);
    const hasHostKind = types.some((type) => !(APPROVER_TYPES as readonly string[]).includes(type));
    const values: Values = new Map(usual);
    cells.forEach((cell, level) =>
      values.set(space.variables[level]!.slots[0]!, space.variables[level]!.cells[cell!]!.value),
    );
    const bindings = [...space.slots.bindingsOf(station.scope).values()].filter(
      ({ fields }) => fields[0],
    );
    const form = namedValues(
      bindings.map(({ slot }) => slot),
      values,
    );
    const directory = hasHostKind ? roster : short;
    const resolve = (applicant: User) =>
      drive(
        resolveApprovers(
          { node, applicant, form: study.withoutSelf(form, applicant.id), directory },
          approverKinds,
        ),
      );
    // Such a step treats everyone alike, but for the people whom it names.
    const general = !hasHostKind && !types.includes('LEADER') && (await resolve(outsider));
    const named = new Set(
      general ? general.people.flatMap(({ userId, delegateOf }) => [userId, delegateOf]) : [],
    );
    return {
      stations: [],
      forms: space.cube(cells),
      outcomeFor(applicant) {
        const found = general && !named.has(applicant.id) ? general : resolve(applicant);
        return found instanceof Promise ? found.then(({ outcome }) => outcome) : found.outcome;
      },
    };
  }

  for (const station of version.net.stations) {
    const { node } = station.vertex;
    if (node.type !== 'TASK') continue;
    const { approvers = [], fallback = [], strategy, whenApplicant } = node;
    const entries = [...approvers, ...fallback];
    const bindings = space.slots.bindingsOf(station.scope);
    const levels = entries.flatMap(({ type, id }) =>
      type === 'FORM_FIELD' ? space.levelsOf(bindings.get(id!)!.slot) : [],
    );
    let cases: Cells[] = [[]];
    for (const level of new Set(levels)) {
      cases = cases.flatMap((cells) =>
        space.variables[level]!.cells.map((_cell, cell) =>
          Object.assign([], cells, { [level]: cell }),
        ),
      );
      if (cases.splice(MOST_CASES)[0]) complete = false;
    }
    const own = entries.some(({ type }) => approverKinds?.[type]) && station.index;
    for (const cells of cases) {
      const key = stableJson([
        approvers,
        fallback,
        strategy === 'ANY',
        whenApplicant ?? '',
        own,
        Object.entries(cells),
      ]);
      if (!posts.has(key)) posts.set(key, await postFor(node, station, cells));
      posts.get(key)!.stations.push(station);
    }
    space.meter.pass(50 * cases.length);
    await space.meter.pace();
  }
  return { posts: [...posts.values()], complete };
}
