import type { FlowChange, SettingChange } from '../../core/analysis/types.ts';
import { stableJson } from '../../core/format/serialize.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import { flowReference, type Flow } from '../../core/model/flow.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import type { Approver, FieldAccess, NodeType, Timer } from '../../core/model/node.ts';
import { conditionWords } from '../condition/words.ts';
import { formDesignerMessages } from '../form-designer/messages.ts';
import { useHost } from '../host/host.ts';
import { inspectorMessages } from '../inspector/messages.ts';
import { durationWords } from '../locales/duration.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { toPercent, useApproverWords } from '../people/approver-words.ts';
import { useNames } from '../people/names.ts';
import { diffMessages } from './messages.ts';

type Wording = [label: string, words: (value: never, flow: Flow) => string];

/** Says a changed setting with the labels and choices that the inspector uses for it. */
export function useSettingWords(before: Flow, after: Flow) {
  const t = useText(diffMessages);
  const inspector = useText(inspectorMessages);
  const fields = useText(formDesignerMessages);
  const formatter = useFormatter();
  const approvers = useApproverWords();
  const { nameOf } = useNames();
  const { flows } = useHost();

  const join = (parts: readonly string[]) => parts.join(t('diff.separator'));
  const plain = (value: unknown) =>
    typeof value === 'string' || typeof value === 'number'
      ? formatter.show(value)
      : stableJson(value);
  const yesNo = (value: boolean) => t(value ? 'diff.yes' : 'diff.no');
  const duration = (seconds: number) => durationWords(seconds, formatter.locale);
  const people = (list: Approver[], { form }: Flow) => approvers.list(list, form, list.length);
  const field = (key: string, { form }: Flow) => {
    const found = form?.find((each) => each.key === key);
    return found ? fieldLabel(found) : key;
  };
  const step = (id: string, { nodes }: Flow) => {
    const node = nodes.find((each) => each.id === id);
    return node ? formatter.show(nodeTitle(node)) : '';
  };
  const choice = (key: 'strategy' | 'whenApplicant' | 'whenRepeated' | 'withdraw'): Wording => [
    inspector(`inspector.${key}`),
    (value: string) => inspector(`inspector.${key}.${value}` as 'inspector.name'),
  ];
  const timer = (each: Timer) =>
    t('diff.timer', {
      action: inspector(`inspector.timer.${each.do}`),
      delay: duration(each.afterSeconds),
    });
  const access = (byKey: Record<string, FieldAccess>, flow: Flow) =>
    join(
      Object.entries(byKey).map(([key, to]) =>
        t('diff.pair', { name: field(key, flow), value: inspector(`inspector.access.${to}`) }),
      ),
    );
  const subprocess = (reference: string) => {
    const found = flows?.find((flow) => flowReference(flow) === reference);
    if (!found?.name) return reference;
    return inspector('inspector.subprocess-choice', { name: found.name, version: found.version });
  };
  const column = (each: Field) => {
    const details = [
      fields(`fields.type.${each.type}`),
      each.required && fields('fields.required'),
      each.min !== undefined && `≥ ${plain(each.min)}`,
      each.max !== undefined && `≤ ${plain(each.max)}`,
      ...(each.options ?? []),
    ].filter((detail) => typeof detail === 'string');
    return t('diff.pair', { name: fieldLabel(each), value: join(details) });
  };

  const name: Wording = [inspector('inspector.name'), plain];
  const bySubject: Record<FlowChange['subject'], Record<string, Wording>> = {
    node: {
      name,
      type: [t('diff.kind'), (type: NodeType) => formatter.show(nodeTitle({ id: '', type }))],
      approvers: [inspector('inspector.approvers'), people],
      recipients: [inspector('inspector.recipients'), people],
      fallback: [inspector('inspector.fallback'), people],
      strategy: choice('strategy'),
      whenApplicant: choice('whenApplicant'),
      whenRepeated: choice('whenRepeated'),
      ratio: [inspector('inspector.ratio'), (ratio: number) => plain(toPercent(ratio))],
      veto: [inspector('inspector.veto'), yesNo],
      fields: [inspector('inspector.fields'), access],
      timers: [inspector('inspector.timers'), (timers: Timer[]) => join(timers.map(timer))],
      subprocessDefinition: [inspector('inspector.subprocess'), subprocess],
      action: [inspector('inspector.action'), plain],
      retries: [inspector('inspector.retries'), plain],
      timeoutSeconds: [inspector('inspector.timeout'), duration],
      errorField: [t('diff.error-field'), field],
      seconds: [inspector('inspector.seconds'), duration],
      event: [inspector('inspector.event'), plain],
      reason: [inspector('inspector.reason'), plain],
    },
    edge: {
      name: [inspector('inspector.edge-name'), plain],
      condition: [
        t('diff.condition'),
        (text: string, { form }) => conditionWords(text, form, formatter, nameOf),
      ],
      order: [t('diff.order'), plain],
      from: [inspector('inspector.from'), step],
      to: [inspector('inspector.to'), step],
    },
    field: {
      label: [fields('fields.label'), plain],
      type: [fields('fields.type'), (type: Field['type']) => fields(`fields.type.${type}`)],
      required: [fields('fields.required'), yesNo],
      options: [fields('fields.options'), join],
      min: [fields('fields.min.value'), plain],
      max: [fields('fields.max.value'), plain],
      fields: [fields('fields.columns'), (columns: Field[]) => join(columns.map(column))],
    },
    flow: { name, code: [inspector('inspector.code'), plain], withdraw: choice('withdraw') },
  };

  return (change: FlowChange, setting: SettingChange) => {
    const { key } = setting;
    const [label, words] = bySubject[change.subject][key] ?? [key, plain];
    // A list's columns are said from the field itself, which also has their labels.
    const valueOf = (side: 'before' | 'after') =>
      change.subject === 'field' && key === 'fields' ? change[side]?.fields : setting[side];
    const say = (value: unknown, flow: Flow) => {
      if (value === undefined && words === yesNo) return yesNo(false);
      return (value !== undefined && words(value as never, flow)) || t('diff.none');
    };
    return { label, before: say(valueOf('before'), before), after: say(valueOf('after'), after) };
  };
}
