import { ArrowRight } from 'lucide-react';
import type { Use } from '../../core/edit/uses.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { conditionWords } from '../condition/words.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useNames } from '../people/names.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { formDesignerMessages } from './messages.ts';

/** Where a field, option or person is used. Each line leads there. */
export function UseList({ uses, onLeave }: { uses: readonly Use[]; onLeave: () => void }) {
  const t = useText(formDesignerMessages);
  const formatter = useFormatter();
  const { nameOf } = useNames();
  const store = useDesignerStore();
  const { nodes, edges, form, scenarios } = useDesigner((state) => state.flow);

  function words(use: Use): string {
    if (use.kind === 'scenario') {
      return t('uses.scenario', {
        name: scenarios?.find(({ id }) => id === use.scenarioId)?.name ?? '',
      });
    }
    if (use.kind === 'condition') {
      const text = edges.find(({ id }) => id === use.edgeId)?.condition ?? '';
      return t('uses.condition', { words: conditionWords(text, form, formatter, nameOf) });
    }
    const node = nodes.find(({ id }) => id === use.nodeId);
    return t(`uses.${use.kind}`, { step: node ? nodeTitle(node) : '' });
  }

  function goTo(use: Use) {
    onLeave();
    if (use.kind === 'scenario') store.setState({ tab: 'test' });
    else store.getState().goTo({ ...use, setting: [use.kind] });
  }

  return (
    <ul className="afd-branches">
      {uses.map((use, index) => (
        <li key={index}>
          <button type="button" className="afd-branch afd-use" onClick={() => goTo(use)}>
            <span className="afd-grow">{words(use)}</span>
            <ArrowRight aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
