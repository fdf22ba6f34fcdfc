import type { Formatter } from '../../core/messages/message.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import { flowReference, readFlowReference, type Flow } from '../../core/model/flow.ts';
import type { Vertex } from '../../core/model/graph.ts';
import {
  taskSettings,
  type Approver,
  type FieldAccess,
  type NodeOf,
  type NodeType,
  type TaskNode,
} from '../../core/model/node.ts';
import { durationWords } from '../locales/duration.ts';
import type { Translate } from '../locales/locale.ts';
import type { useApproverWords } from '../people/approver-words.ts';
import type { outlineMessages } from './messages.ts';

/** What it takes to put a flow into words. */
export interface Voice {
  t: Translate<typeof outlineMessages>;
  formatter: Formatter;
  approvers: ReturnType<typeof useApproverWords>;
  form: readonly Field[] | undefined;
  flows: readonly Flow[] | undefined;
  /** How many people of one list are named. */
  mostPeople: number;
}

/** The main sentence, and then the finer rules that apply. */
type Sentences = [string, ...(string | false | undefined)[]];

const people = (list: Approver[], { approvers, form, mostPeople }: Voice) => ({
  people: approvers.list(list, form, mostPeople),
});
const duration = (seconds: number, { formatter }: Voice) => ({
  duration: durationWords(seconds, formatter.locale),
});

function labelOf(key: string, { form }: Voice): string {
  const field = form?.find((candidate) => candidate.key === key);
  return field ? fieldLabel(field) : key;
}

function accessRules({ fields = {} }: Pick<TaskNode, 'fields'>, voice: Voice) {
  const rule = (access: FieldAccess, messageKey: 'outline.edits' | 'outline.hides') => {
    const keys = Object.keys(fields).filter((key) => fields[key] === access);
    return keys.length > 0 && voice.t(messageKey, { fields: keys.map((k) => labelOf(k, voice)) });
  };
  return [rule('EDIT', 'outline.edits'), rule('HIDE', 'outline.hides')];
}

function taskSentences(node: TaskNode, voice: Voice): Sentences {
  const { t } = voice;
  const { approvers = [], fallback = [], timers = [] } = node;
  const { strategy, veto, whenApplicant, whenRepeated } = taskSettings(node);
  const vote = voice.approvers.vote(node);
  const canOutvote = vote !== undefined && (strategy === 'ANY' || strategy === 'RATIO');
  return [
    approvers[0] ? t('outline.TASK', people(approvers, voice)) : t('outline.unfinished.TASK'),
    vote && t('outline.vote', { vote }),
    canOutvote && t(veto ? 'outline.veto' : 'outline.no-veto'),
    fallback[0] && t('outline.fallback', people(fallback, voice)),
    whenApplicant !== 'REPLACE' && t(`outline.applicant.${whenApplicant}`),
    whenRepeated === 'SKIP' && t('outline.repeated'),
    ...accessRules(node, voice),
    ...timers.map((timer) => t(`outline.timer.${timer.do}`, duration(timer.afterSeconds, voice))),
  ];
}

function waitSentence({ seconds, event }: NodeOf<'WAIT'>, voice: Voice): string {
  const { t } = voice;
  if (!seconds) return event ? t('outline.wait-event', { event }) : t('outline.unfinished.WAIT');
  const time = duration(seconds, voice);
  return event ? t('outline.wait-either', { event, ...time }) : t('outline.wait', time);
}

const SENTENCES: {
  [Type in NodeType]: (node: NodeOf<Type>, voice: Voice, vertex: Vertex) => Sentences;
} = {
  START: (_, { t }) => [t('outline.START')],
  END: (_, { t }) => [t('outline.END')],
  TASK: taskSentences,
  EXCLUSIVE_GATEWAY: (_, { t }, { outgoing }) => [
    t(outgoing[1] ? 'outline.split' : 'outline.merge'),
  ],
  PARALLEL_GATEWAY_FORK: (_, { t }) => [t('outline.parallel')],
  INCLUSIVE_GATEWAY_FORK: (_, { t }) => [t('outline.inclusive')],
  PARALLEL_GATEWAY_JOIN: (_, { t }) => [t('outline.join')],
  SUBPROCESS({ subprocessDefinition }, { t, flows }) {
    const called = readFlowReference(subprocessDefinition);
    if (!called) return [t('outline.unfinished.SUBPROCESS')];
    const name = flows?.find((flow) => flowReference(flow) === subprocessDefinition)?.name;
    return [t('outline.SUBPROCESS', { name: name || called.code, version: `${called.version}` })];
  },
  CC: ({ recipients = [] }, voice) => [
    recipients[0]
      ? voice.t('outline.CC', people(recipients, voice))
      : voice.t('outline.unfinished.CC'),
  ],
  ACTION(node, voice) {
    const { t } = voice;
    const { action, retries = 0, timeoutSeconds = 0, errorField } = node;
    return [
      action ? t('outline.ACTION', { action }) : t('outline.unfinished.ACTION'),
      retries > 0 && t('outline.retries', { count: retries }),
      timeoutSeconds > 0 && t('outline.timeout', duration(timeoutSeconds, voice)),
      errorField && t('outline.error-field', { field: labelOf(errorField, voice) }),
      ...accessRules(node, voice),
    ];
  },
  WAIT: (node, voice) => [waitSentence(node, voice), ...accessRules(node, voice)],
  REJECT: ({ reason }, { t }) => [t('outline.REJECT'), reason && t('outline.reason', { reason })],
};

export function nodeSentences(vertex: Vertex, voice: Voice): { text: string; rules?: string } {
  const [text, ...finer] = SENTENCES[vertex.node.type](vertex.node as never, voice, vertex);
  const rules = finer.filter((rule): rule is string => Boolean(rule));
  const join = (first: string, second: string) => voice.t('outline.sentences', { first, second });
  return { text, rules: rules.length > 0 ? rules.reduce(join) : undefined };
}
