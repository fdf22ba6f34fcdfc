import { useState } from 'react';
import type { Edited } from '../../core/edit/edited.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Vertex } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/inputs.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { useGraph } from '../store/use-graph.ts';
import { inspectorMessages } from './messages.ts';

interface NodeChoiceProps {
  label: string;
  current?: string;
  change(this: void, flow: Flow, nodeId: string): Edited;
}

/** Connects without a mouse. It waits for its button, since arrow keys change a list at every step. */
export function NodeChoice({ label, current, change }: NodeChoiceProps) {
  const t = useText(inspectorMessages);
  const { show } = useFormatter();
  const { vertices } = useGraph();
  const edit = useDesigner((state) => state.edit);
  const [chosen, setChosen] = useState<{ id: string; refused?: boolean }>();

  function titleOf(vertex: Vertex) {
    const before = vertex.node.name ? undefined : vertex.incoming[0]?.source;
    const step = nodeTitle(vertex);
    return before && vertex.node.type !== 'END'
      ? t('inspector.after', { step, before: nodeTitle(before) })
      : show(step);
  }

  function apply(id: string) {
    edit((flow) => {
      const edited = change(flow, id);
      setChosen(edited.flow === flow ? { id, refused: true } : undefined);
      return edited;
    });
  }

  return (
    <Labelled label={label} error={chosen?.refused && t('inspector.cannot-connect')}>
      {(control) => (
        <div className="afd-row">
          <Select
            {...control}
            value={chosen?.id ?? current}
            choices={vertices.map((vertex) => ({ value: vertex.node.id, label: titleOf(vertex) }))}
            onChange={(id) => setChosen(id === current ? undefined : { id })}
          />
          <Button aria-disabled={!chosen} onClick={() => chosen && apply(chosen.id)}>
            {t('inspector.connect')}
          </Button>
        </div>
      )}
    </Labelled>
  );
}
