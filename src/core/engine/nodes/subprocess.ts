import { flowReference } from '../../model/flow.ts';
import { checkForm } from '../../model/form.ts';
import { failClosed } from '../ending.ts';
import { formOf, pick, subprocessOf } from '../forms.ts';
import { innerScope, type Run, type Visit } from '../run.ts';

export function enterSubprocess(run: Run, at: Visit): void {
  const { instance } = run;
  const { nodeId, path, visit } = at;
  const scope = innerScope(at.scope, nodeId);
  if (subprocessOf(instance, scope)) return failClosed(run, at, 'runs-twice');
  const { fields, flow, graph } = scope.plan;
  const outer = formOf(run, at.scope);
  const keys = fields.map(({ key }) => key);
  const shared = keys.filter((key) => key in outer);
  const checked = checkForm(fields, pick(outer, shared));
  if (!checked.ok) return failClosed(run, at, 'subprocess-form', checked.error);
  const form = pick(
    checked.form,
    keys.filter((key) => !(key in outer)),
  );
  instance.subprocesses = [...instance.subprocesses, { nodeId, path, visit, form }];
  run.record('subprocess-started', at, { reference: flowReference(flow), form, shared });
  run.queue.push({ scope, vertex: graph.start!, after: visit });
}
