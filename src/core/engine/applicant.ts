import { conditionValues } from '../model/condition-scope.ts';
import type { User } from '../model/directory.ts';
import type { Profile } from '../model/history.ts';
import type { FlowNode } from '../model/node.ts';
import { formOf } from './forms.ts';
import type { Run, Visit } from './run.ts';
import type { ApproverContext } from './types.ts';
import { answer, type Work } from './work.ts';

/** Conditions compare these as text, also where a host's database keeps them as numbers. */
export function profileOf(user: User): Profile {
  const { id, department, roles, positions } = conditionValues({}, user).applicant as Profile;
  return {
    id,
    department: String(department as unknown),
    roles: roles.map(String),
    positions: positions.map(String),
  };
}

/** An applicant who has since been deleted has no leader, so such steps go to their fallback. */
export function* contextAt<Node extends FlowNode>(
  run: Run,
  { node, scope }: Visit<Node>,
): Work<ApproverContext & { node: Node }> {
  const { directory } = run.options;
  const { profile, applicant: id } = run.instance;
  run.applicant ??= (yield* answer(directory.getUser(id))) ?? { ...profile, name: id };
  return { applicant: run.applicant, form: formOf(run, scope), node, directory };
}
