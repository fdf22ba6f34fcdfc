import {
  taskSettings,
  type Approver,
  type ApproverType,
  type TaskNode,
} from '../../core/model/node.ts';
import { feelLiteral, feelName } from './feel.ts';

/** For each kind, FEEL for its people, and the process variable that the host fills for it. */
const SOURCES: Record<ApproverType, { variable?: string; feel(approver: Approver): string }> = {
  USER: { feel: ({ id = '' }) => feelLiteral(id) },
  FORM_FIELD: { feel: ({ id = '' }) => feelName(id) },
  LEADER: {
    variable: 'applicant.leaders',
    feel: ({ levels = 1 }) =>
      levels === 1
        ? 'applicant.leaders[1]'
        : `(for approval_level in 1..${levels} return applicant.leaders[approval_level])`,
  },
  ROLE: {
    variable: 'approval_roles',
    feel: ({ id = '' }) => `get value(approval_roles, ${feelLiteral(id)})`,
  },
  POSITION: {
    variable: 'approval_positions',
    feel: ({ id = '' }) => `get value(approval_positions, ${feelLiteral(id)})`,
  },
};

const HOST_KIND = {
  variable: 'approval_people',
  feel: ({ type, id }: Approver) =>
    `get value(approval_people, ${feelLiteral(id ? `${type}:${id}` : type)})`,
};

const sourceOf = ({ type }: Approver) =>
  Object.hasOwn(SOURCES, type) ? SOURCES[type as ApproverType] : HOST_KIND;
const areNamed = (approvers: readonly Approver[]) => approvers.every(({ type }) => type === 'USER');

export function variablesFor(approvers: readonly Approver[]): string[] {
  return [...new Set(approvers.flatMap((approver) => sourceOf(approver).variable ?? []))];
}

/** FEEL for the list of everyone whom the entries yield. */
export function peopleOf(approvers: readonly Approver[]): string {
  const list = `[${[...new Set(approvers.map((approver) => sourceOf(approver).feel(approver)))].join(', ')}]`;
  return areNamed(approvers) ? list : `distinct values(flatten(${list})[item != null])`;
}

const orElse = (first: string, second: string) =>
  `(if count(${first}) > 0 then ${first} else ${second})`;
const withoutApplicant = (list: string) => `${list}[item != applicant.id]`;

/** The people found before the applicant is removed. None means that the step must fail. */
function foundFor({ approvers = [], fallback = [], strategy }: TaskNode): string {
  if (areNamed(approvers)) return peopleOf(approvers);
  const standingIn = (list: string) =>
    fallback.length > 0 ? orElse(list, peopleOf(fallback)) : list;
  if (strategy === 'ANY' || approvers.length === 1) return standingIn(peopleOf(approvers));
  const entries = approvers.map((approver) => standingIn(peopleOf([approver])));
  const asked =
    'if (some approval_entry in approval_entries satisfies count(approval_entry) = 0) then [] else distinct values(flatten(approval_entries))';
  return `{approval_entries: [${entries.join(', ')}], approval_all: ${asked}}.approval_all`;
}

/** FEEL for the people who get a task in this step, under its rule for the applicant. */
export function askedIn(task: TaskNode): string {
  const found = foundFor(task);
  const { whenApplicant } = taskSettings(task);
  if (whenApplicant === 'KEEP') return found;
  const asksOnlyLeaders =
    !task.fallback?.length && task.approvers?.every(({ type }) => type === 'LEADER');
  if (whenApplicant === 'SKIP' || asksOnlyLeaders) return withoutApplicant(found);
  const leader = withoutApplicant(peopleOf([{ type: 'LEADER' }]));
  const standIns = task.fallback?.length
    ? orElse(withoutApplicant(peopleOf(task.fallback)), leader)
    : leader;
  const asked = `if approval_found = [applicant.id] then ${standIns} else ${withoutApplicant('approval_found')}`;
  return `{approval_found: ${found}, approval_asked: ${asked}}.approval_asked`;
}

/** FEEL over the list `votes`, which holds true, false, or null for someone who has yet to vote. */
export function voteRules(task: TaskNode, votes: string): { passed: string; decided: string } {
  const { strategy, veto, whenApplicant } = taskSettings(task);
  const all = `count(${votes})`;
  // feelin's filters drop `false` itself, so votes are counted by their places.
  const yes = `count(index of(${votes}, true))`;
  const no = `count(index of(${votes}, false))`;
  const suffice = (count: string) => {
    if (strategy === 'ANY') return `${count} > 0`;
    return strategy === 'RATIO'
      ? `${count} / ${all} >= ${feelLiteral(task.ratio ?? 1)}`
      : `${count} = ${all}`;
  };
  const won = `${suffice(yes)}${veto ? ` and ${no} = 0` : ''}`;
  const lost = veto ? `${no} > 0` : `not(${suffice(`(${all} - ${no})`)})`;
  const skipped = whenApplicant === 'SKIP' && `list contains(${foundFor(task)}, applicant.id)`;
  return {
    // Camunda completes a multi-instance task that has nobody to ask, which must not count as approval.
    passed: `if ${all} > 0 then ${won} else ${skipped}`,
    decided: `(${won}) or ${lost}`,
  };
}
