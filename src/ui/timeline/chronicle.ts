import { useMemo } from 'react';
import type { Formatter } from '../../core/messages/message.ts';
import type { Field } from '../../core/model/field.ts';
import { flowPaths, type FlowPaths } from '../../core/model/flow-paths.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { HistoryEntry } from '../../core/model/history.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import type { Approver } from '../../core/model/node.ts';
import { useHost } from '../host/host.ts';
import { textOf, useFormatter, type Translate } from '../locales/locale.ts';
import { useApproverWords } from '../people/approver-words.ts';
import { useNames, type Names } from '../people/names.ts';
import { reasonMessages } from './reason-messages.ts';

interface Somewhere {
  nodeId?: string;
  path?: readonly string[];
}

/** A request's history, with all that it takes to put it into words. */
export interface Chronicle extends FlowPaths {
  history: readonly HistoryEntry[];
  formatter: Formatter;
  names: Names;
  t: Translate<typeof reasonMessages>;
  /** The keys of the fields whose values the reader may not see. */
  hidden: ReadonlySet<string>;
  approverWords(this: void, approver: Approver, form?: readonly Field[]): string;
}

const NO_HISTORY: HistoryEntry[] = [];
const NO_KEYS = new Set<string>();
const MOST_NAMES = 5;

export function useChronicle(
  flow: Flow,
  history: readonly HistoryEntry[] = NO_HISTORY,
  hidden: ReadonlySet<string> = NO_KEYS,
): Chronicle {
  const { flows } = useHost();
  const formatter = useFormatter();
  const names = useNames();
  const approverWords = useApproverWords().one;
  const paths = useMemo(() => flowPaths(flow, flows), [flow, flows]);
  return useMemo(() => {
    const t = textOf(reasonMessages, formatter);
    return { ...paths, history, formatter, names, t, hidden, approverWords };
  }, [paths, history, formatter, names, hidden, approverWords]);
}

export function titleAt(chronicle: Chronicle, place: Somewhere): string {
  const vertex = chronicle.vertexAt(place);
  return vertex ? chronicle.formatter.show(nodeTitle(vertex)) : chronicle.t('why.unknown-step');
}

/** The title, after those of the subprocess steps that it is inside. */
export function fullTitleAt(chronicle: Chronicle, { nodeId = '', path = [] }: Somewhere): string {
  return [...path, nodeId]
    .map((id, depth) => titleAt(chronicle, { nodeId: id, path: path.slice(0, depth) }))
    .join(' › ');
}

/** The fields of the flow at `path` that the reader may see. */
export function fieldsAt({ at, hidden }: Chronicle, path?: readonly string[]): Field[] {
  return at(path)?.flow.form?.filter(({ key }) => !hidden.has(key)) ?? [];
}

/** The first few names. A step may ask hundreds, and each name is a question to the directory. */
export function namesOf({ names, t }: Chronicle, ids: readonly string[], most = MOST_NAMES) {
  const shown = ids.slice(0, most).map((id) => names.nameOf('user', id));
  const joined = shown.join(t('why.separator'));
  return ids.length > most ? t('why.more', { names: joined, count: ids.length - most }) : joined;
}
