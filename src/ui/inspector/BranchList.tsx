import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { addBranch, moveBranch } from '../../core/edit/branches.ts';
import { isDefaultEdge } from '../../core/model/flow.ts';
import { isMerge, type Link, type Vertex } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import { conditionWords } from '../condition/words.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useNames } from '../people/names.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { inspectorMessages } from './messages.ts';

/** The branches in the order in which the engine considers them: "Otherwise" always comes last. */
export function inTriedOrder({ outgoing }: Vertex): Link[] {
  return outgoing.toSorted((a, b) => Number(isDefaultEdge(a.edge)) - Number(isDefaultEdge(b.edge)));
}

export function BranchList({ split, current }: { split: Vertex; current?: string }) {
  const t = useText(inspectorMessages);
  const formatter = useFormatter();
  const { nameOf } = useNames();
  const { edit, select } = useDesignerStore().getState();
  const form = useDesigner((state) => state.flow.form);
  const readOnly = useDesigner((state) => state.readOnly);
  const { id, type } = split.node;
  const branches = inTriedOrder(split);

  function words({ edge, target }: Link): string {
    if (type === 'PARALLEL_GATEWAY_FORK') {
      const isEmpty = isMerge(target) || NODE_ROLES[target.node.type] === 'join';
      return isEmpty ? t('inspector.branch-empty') : formatter.show(nodeTitle(target));
    }
    return edge.condition?.trim()
      ? conditionWords(edge.condition, form, formatter, nameOf)
      : t('inspector.no-condition');
  }

  function mover(link: Link, index: number, direction: 'up' | 'down') {
    const other = branches[direction === 'up' ? index - 1 : index + 1];
    const mayMove = other !== undefined && !isDefaultEdge(other.edge);
    return (
      <IconButton
        small
        icon={direction === 'up' ? ArrowUp : ArrowDown}
        label={t(`inspector.branch-${direction}`, { number: index + 1 })}
        aria-disabled={!mayMove}
        onClick={() =>
          mayMove && edit((flow) => moveBranch(flow, link.edge.id, split.outgoing.indexOf(other)))
        }
      />
    );
  }

  return (
    <Labelled
      label={t(type === 'EXCLUSIVE_GATEWAY' ? 'inspector.branches-ordered' : 'inspector.branches')}
    >
      <ol className="afd-branches">
        {branches.map((link, index) => (
          <li key={link.edge.id} aria-current={link.edge.id === current || undefined}>
            <button
              type="button"
              className="afd-branch"
              onClick={() => select({ edgeIds: [link.edge.id] })}
            >
              <span className="afd-badge">{index + 1}</span>
              <span>{words(link)}</span>
            </button>
            {!readOnly && !isDefaultEdge(link.edge) && (
              <>
                {mover(link, index, 'up')}
                {mover(link, index, 'down')}
              </>
            )}
          </li>
        ))}
      </ol>
      {!readOnly && (
        <Button
          small
          variant="quiet"
          className="afd-add"
          icon={Plus}
          onClick={() => edit((flow) => addBranch(flow, id))}
        >
          {t('inspector.branch-add')}
        </Button>
      )}
    </Labelled>
  );
}
