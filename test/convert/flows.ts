import { sketch } from '../support/sketch.ts';

const amount = { key: 'amount', label: 'Amount', type: 'number', required: true };

/** Every kind of node, vote and timer. */
export const everyKind = sketch(
  [
    'start -> lead -> some [amount > 100] -> board -> join -> fork -> cc -> join2 -> split [amount > 9000] -> reject',
    'some [default] -> sub -> join',
    'fork -> wait -> wait2 -> wait3 -> join2',
    'split [default] -> action -> chain -> end',
  ],
  {
    code: 'every-kind',
    form: [amount, { key: 'sponsor', label: 'Sponsor', type: 'user', required: true }],
    nodes: {
      lead: {
        approvers: [{ type: 'LEADER' }],
        timers: [
          { afterSeconds: 86_400, do: 'REMIND' },
          { afterSeconds: 259_200, do: 'ESCALATE' },
          { afterSeconds: 604_800, do: 'APPROVE' },
        ],
      },
      board: {
        approvers: [
          { type: 'ROLE', id: 'director' },
          { type: 'FORM_FIELD', id: 'sponsor' },
        ],
        fallback: [{ type: 'POSITION', id: 'cfo' }],
        strategy: 'RATIO',
        ratio: 0.6,
        timers: [{ afterSeconds: 90, do: 'REJECT' }],
      },
      chain: {
        approvers: [{ type: 'LEADER', levels: 3 }],
        strategy: 'SEQUENTIAL',
        whenApplicant: 'SKIP',
      },
      sub: { subprocessDefinition: 'called:1' },
      cc: { recipients: [{ type: 'ROLE', id: 'hr' }] },
      wait: { seconds: 3600 },
      wait2: { event: 'paid' },
      wait3: { event: 'signed', seconds: 60 },
      action: { action: 'pay', retries: 2 },
      reject: { reason: 'Too much' },
    },
  },
);

/** Ids that XML cannot hold, and text that must stay text. */
export const oddNames = sketch(
  [
    'start -> 审批 -> 1st -> split [amount > 1 && amount < 9] -> a"b<c -> end',
    'split [default] -> end',
  ],
  {
    code: '请假 flow',
    name: '<script>&amp;</script>',
    form: [amount],
    meta: { owner: '<hr>' },
    nodes: {
      审批: { name: 'R&D <b>"lead"</b> ]]> \u0000 🎉' },
      '1st': { approvers: [{ type: 'USER', id: 'o"brien\\' }] },
    },
  },
);
