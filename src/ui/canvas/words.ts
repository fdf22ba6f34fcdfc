import { createContext, useContext, useMemo } from 'react';
import type { Field } from '../../core/model/field.ts';
import { flowReference, type FlowEdge } from '../../core/model/flow.ts';
import { hasBranches, type Link, type Vertex } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import type { FlowNode, NodeOf, NodeType } from '../../core/model/node.ts';
import { conditionWords } from '../condition/words.ts';
import { useHost } from '../host/host.ts';
import { durationWords } from '../locales/duration.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useApproverWords } from '../people/approver-words.ts';
import { useNames } from '../people/names.ts';
import { canvasMessages } from './messages.ts';

/** What a card or a label says. */
export interface Face {
  summary?: string;
  detail?: string;
  /** The summary asks for what has yet to be chosen. */
  isPrompt?: boolean;
}

/** A label with this much to say is set smaller. */
export const isLong = ({ summary = '' }: Face) => summary.length > 40;

export type Words = ReturnType<ReturnType<typeof useWording>>;

/** Gives, for a flow's form, the words of its cards and labels: on screen, in search and in pictures. */
export function useWording() {
  const t = useText(canvasMessages);
  const formatter = useFormatter();
  const people = useApproverWords();
  const { nameOf } = useNames();
  const { flows } = useHost();
  return useMemo(
    () => (form: readonly Field[] | undefined) => {
      const orAsk = (summary: string | undefined, prompt: Parameters<typeof t>[0]): Face =>
        summary?.trim() ? { summary } : { summary: t(prompt), isPrompt: true };
      const nothing = () => ({});
      const faces: { [Type in NodeType]: (node: NodeOf<Type>, most?: number) => Face } = {
        START: nothing,
        END: nothing,
        EXCLUSIVE_GATEWAY: nothing,
        PARALLEL_GATEWAY_FORK: nothing,
        INCLUSIVE_GATEWAY_FORK: nothing,
        PARALLEL_GATEWAY_JOIN: nothing,
        REJECT: ({ reason }) => ({ summary: reason }),
        TASK: (node, most) => ({
          ...orAsk(people.list(node.approvers, form, most), 'canvas.choose-approvers'),
          detail: people.vote(node),
        }),
        CC: ({ recipients }, most) =>
          orAsk(people.list(recipients, form, most), 'canvas.choose-recipients'),
        ACTION: ({ action }) => orAsk(action, 'canvas.choose-action'),
        SUBPROCESS({ subprocessDefinition: reference }) {
          const name = flows?.find((flow) => flowReference(flow) === reference)?.name ?? reference;
          return orAsk(name && t('canvas.runs', { name }), 'canvas.choose-flow');
        },
        WAIT({ seconds, event }) {
          const duration = seconds ? durationWords(seconds, formatter.locale) : '';
          const key = duration ? 'canvas.waits-either' : 'canvas.waits-event';
          if (event) return { summary: t(key, { event, duration }) };
          return orAsk(duration && t('canvas.waits', { duration }), 'canvas.choose-wait');
        },
      };

      const title = (vertex: Vertex) => formatter.show(nodeTitle(vertex));
      const sentence = (...parts: (string | false | undefined)[]) =>
        parts.filter(Boolean).join(t('canvas.separator'));
      /** `most` is how many people are named before "and 2 more". */
      const node = (subject: FlowNode, most?: number) =>
        (faces[subject.type] as (node: FlowNode, most?: number) => Face)(subject, most);

      function edge({ name, condition = '' }: FlowEdge, isBranch: boolean): Face {
        const test = condition.trim() && conditionWords(condition, form, formatter, nameOf);
        const face = test || isBranch ? orAsk(test, 'canvas.choose-condition') : {};
        return { ...face, detail: name?.trim() || undefined };
      }

      return {
        t,
        title,
        sentence,
        node,
        edge,
        translate: (issue: Parameters<typeof formatter.translate>[0]) => formatter.translate(issue),
        ends: ({ source, target }: Link) => ({ from: title(source), to: title(target) }),
        linkFace: (link: Link) => edge(link.edge, hasBranches(link.source)),
      };
    },
    [t, formatter, people, nameOf, flows],
  );
}

export const WordsContext = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  return useContext(WordsContext)!;
}
