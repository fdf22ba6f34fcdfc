import { randomFlow, seeded } from '../../support/random-flow.ts';
import { anyone, openTasks, users } from './trace.ts';

const IDS = ['u0', 'u1', 'u2', 'u3', 'u4', 'ann', 'gone', 'away', 'ghost'];
const ACCESS = { amount: 'EDIT', rework: 'EDIT', days: 'HIDE' };
const COMMANDS =
  'approve reject return resubmit withdraw transfer addSigner reassign cancel complete fail tick'.split(
    ' ',
  );

export const directory = anyone([
  { id: 'gone', active: false },
  { id: 'away', delegateId: 'u3' },
  { id: 'u0', leaderId: 'u1' },
  { id: 'u1', leaderId: 'ann' },
]);

function randomStep(random, called) {
  const { pick, below } = random;
  const others = [
    { type: 'CC', recipients: users(pick(IDS)) },
    { type: 'ACTION', action: 'work', retries: 1, timeoutSeconds: 30, fields: ACCESS },
    { type: 'WAIT', seconds: 20 },
    ...(called
      ? Array(2).fill({ type: 'SUBPROCESS', subprocessDefinition: `${called.code}:1` })
      : []),
  ];
  if (below(4) === 0) return pick(others);
  return {
    type: 'TASK',
    approvers: users(...Array.from({ length: 1 + below(3) }, () => pick(IDS))),
    fallback: users(below(20) ? 'u4' : 'gone'),
    strategy: pick(['ALL', 'ANY', 'SEQUENTIAL', 'RATIO']),
    ratio: 0.5,
    veto: pick([true, false]),
    whenApplicant: pick(['REPLACE', 'SKIP', 'KEEP']),
    whenRepeated: pick(['ASK', 'ASK', 'SKIP']),
    fields: ACCESS,
    timers: pick([
      [],
      [
        { afterSeconds: 10, do: 'ESCALATE' },
        { afterSeconds: 25, do: pick(['APPROVE', 'REMIND', 'REJECT']) },
      ],
    ]),
  };
}

/** A valid flow with every kind of node and setting, followed by the two levels of flows that it calls. */
export function randomFamily(seed) {
  const random = seeded(seed);
  const flows = [];
  for (const size of [4, 9, 16]) {
    const flow = randomFlow(seed * 100 + size, size, [
      'branch',
      'parallel',
      'parallel',
      'inclusive',
      'loop',
    ]);
    const nodes = flow.nodes.map((node) =>
      node.type === 'TASK' ? { id: node.id, ...randomStep(random, flows[0]) } : node,
    );
    flows.unshift({ ...flow, nodes });
  }
  return flows;
}

export function randomForm({ pick, below }) {
  return {
    amount: below(20_000),
    days: below(20),
    kind: pick(['Travel', 'Meals']),
    urgent: pick([true, false]),
  };
}

/** Mostly what moves a request along, and one time in four something that nobody should send. */
export async function randomCommand(random, { engine, instance, now }) {
  const { pick, below } = random;
  const edit = pick([undefined, undefined, { amount: below(20_000) }, { rework: below(4) === 0 }]);
  if (below(4) === 0) {
    const task = pick(instance.tasks);
    return {
      type: pick(COMMANDS.filter((type) => below(5) === 0 || !/cancel|withdraw|reject/.test(type))),
      taskId: task?.id,
      waitId: pick([instance.waits[0]?.id, 'w1']),
      actor: pick([task?.assignee, task?.assignee, pick(IDS), 7]),
      to: pick([pick(IDS), `n${below(12)}`, '__proto__']),
      form: pick([undefined, undefined, edit, { days: -1 }, { kind: 'Other' }, 'text']),
      actionKey: pick([undefined, 'a', 'b']),
    };
  }
  const open = pick([...openTasks(instance), ...instance.waits]);
  if (!open || below(10) === 0) return { type: 'tick', now: instance.nextDueAt ?? now };
  if (!open.assignee) return { type: below(4) ? 'complete' : 'fail', waitId: open.id };
  const actor = open.assignee;
  if (open.kind === 'resubmit') return { type: 'resubmit', actor, form: randomForm(random) };
  const onTask = { taskId: open.id, actor };
  const target = pick((await engine.returnTargets(instance, open.id)).targets);
  if (target && below(5) === 0)
    return { type: 'return', ...onTask, to: target.nodeId, path: target.path };
  if (below(6) === 0) return { type: pick(['transfer', 'addSigner']), ...onTask, to: pick(IDS) };
  return { type: below(40) ? 'approve' : 'reject', ...onTask, form: edit };
}
