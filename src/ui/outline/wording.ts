import { useMemo } from 'react';
import type { Field } from '../../core/model/field.ts';
import { isDefaultEdge } from '../../core/model/flow.ts';
import { hasBranches } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { conditionWords, type NameLookup } from '../condition/words.ts';
import { useHost } from '../host/host.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useApproverWords } from '../people/approver-words.ts';
import { useNames } from '../people/names.ts';
import type { Line, LineOf, Outline } from './lines.ts';
import { outlineMessages } from './messages.ts';
import { nodeSentences, type Voice } from './node-sentences.ts';

/** A line in words: the name that the admin gave it, its sentence, and the finer rules. */
export interface Wording {
  lead?: string;
  text: string;
  rules?: string;
}

/** Past this depth, lines are no longer indented further and state their level instead. */
export const DEEPEST_INDENT = 10;

function branchText({ link, order, isEmpty }: LineOf<'branch'>, voice: Voice, nameOf: NameLookup) {
  const { t, form, formatter } = voice;
  const { condition = '' } = link.edge;
  let branch = t('outline.branch', { order });
  if (hasBranches(link.source)) {
    if (isDefaultEdge(link.edge)) branch = t('outline.otherwise');
    else if (!condition.trim()) branch = t('outline.if-unfinished');
    else
      branch = t('outline.if', { condition: conditionWords(condition, form, formatter, nameOf) });
  }
  return isEmpty ? t('outline.empty-branch', { branch }) : branch;
}

/** Gives the function that words the lines of an outline, naming at most `mostPeople` in a list. */
export function useWording(outline: Outline, form: Field[] | undefined, mostPeople: number) {
  const t = useText(outlineMessages);
  const formatter = useFormatter();
  const approvers = useApproverWords();
  const { nameOf } = useNames();
  const { flows } = useHost();
  return useMemo(() => {
    const voice = { t, formatter, approvers, form, flows, mostPeople };
    const leadOf = ({ name }: { name?: string }) =>
      name?.trim() ? t('outline.lead', { name }) : undefined;
    return (line: Line): Wording => {
      if (line.kind === 'node') {
        return { lead: leadOf(line.vertex.node), ...nodeSentences(line.vertex, voice) };
      }
      if (line.kind === 'branch') {
        return { lead: leadOf(line.link.edge), text: branchText(line, voice, nameOf) };
      }
      if (line.kind !== 'jump') return { text: t(`outline.${line.kind}`) };
      const { number, vertex } = outline.targetOf(line.link);
      const params = { number: `${number}`, name: nodeTitle(vertex) };
      return { text: t(line.isBack ? 'outline.jump-back' : 'outline.jump', params) };
    };
  }, [t, formatter, approvers, nameOf, flows, outline, form, mostPeople]);
}
