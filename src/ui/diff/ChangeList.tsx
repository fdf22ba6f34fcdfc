import { ArrowRight, Minus, PenLine, Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { FlowChange } from '../../core/analysis/types.ts';
import { fieldLabel } from '../../core/model/field.ts';
import { buildGraph } from '../../core/model/graph.ts';
import { useWording } from '../canvas/words.ts';
import { useText } from '../locales/locale.ts';
import { Some } from '../simulator/Some.tsx';
import { Entries, Entry } from '../testing/Entry.tsx';
import { diffMessages } from './messages.ts';
import { useSettingWords } from './setting-words.ts';
import type { Diff } from './use-diff.ts';

const LOOKS = {
  added: { Icon: Plus, tone: 'success' },
  removed: { Icon: Minus, tone: 'error' },
  changed: { Icon: PenLine, tone: 'warning' },
} as const;

/** What was added, removed and changed, with each setting before and after. */
export function ChangeList({ diff: { before, after, changes, show } }: { diff: Diff }) {
  const t = useText(diffMessages);
  const wording = useWording();
  const settingWords = useSettingWords(before, after);
  const graphs = useMemo(() => [buildGraph(before), buildGraph(after)] as const, [before, after]);

  function describe(change: FlowChange): { title: string; summary?: string } {
    const isGone = change.change === 'removed';
    const words = wording((isGone ? before : after).form);
    const titleOf = (id: string) => {
      const vertex = graphs[isGone ? 0 : 1].byId.get(id);
      return vertex ? words.title(vertex) : '';
    };
    if (change.subject === 'flow') return { title: t('diff.flow') };
    if (change.subject === 'field')
      return { title: t('diff.field', { name: fieldLabel((change.after ?? change.before)!) }) };
    if (change.subject === 'node') {
      const { summary, detail } = words.node((change.after ?? change.before)!);
      return { title: titleOf(change.id), summary: words.sentence(summary, detail) };
    }
    const edge = (change.after ?? change.before)!;
    return {
      title: t('diff.edge', { from: titleOf(edge.from), to: titleOf(edge.to) }),
      summary: words.edge(edge, false).summary,
    };
  }

  function line(change: FlowChange) {
    const { Icon, tone } = LOOKS[change.change];
    const { title, summary } = describe(change);
    const settings = change.settings.map((setting) => {
      const words = settingWords(change, setting);
      return (
        <span key={setting.key} className="afd-setting-change">
          <span>{words.label}</span> <del>{words.before}</del>{' '}
          <ArrowRight role="img" aria-label={t('diff.becomes')} /> <ins>{words.after}</ins>
        </span>
      );
    });
    const isDrawn = change.subject === 'node' || change.subject === 'edge';
    return (
      <Entry
        key={`${change.subject} ${change.change} ${change.id}`}
        lead={<Icon role="img" aria-label={t(`diff.${change.change}`)} />}
        tone={tone}
        title={
          <>
            {title}{' '}
            {change.change !== 'changed' && (
              <span className="afd-badge" data-tone={tone} aria-hidden>
                {t(`diff.${change.change}`)}
              </span>
            )}
          </>
        }
        detail={change.change === 'changed' ? settings : summary}
        onOpen={isDrawn ? () => show(change) : undefined}
      />
    );
  }

  return (
    <Entries title={t('diff.edits')}>
      <Some items={changes} first={20}>
        {line}
      </Some>
    </Entries>
  );
}
