import { LayoutTemplate, UserCheck } from 'lucide-react';
import type { Flow } from '../../core/model/flow.ts';
import { Button } from '../controls/Button.tsx';
import { add } from './actions.ts';
import { useEditor } from './editor.ts';
import { useWords } from './words.ts';

/** The one edge of a flow that still goes straight from START to END. */
export function blankEdgeOf({ nodes, edges }: Flow): string | undefined {
  const isBlank =
    edges.length === 1 && nodes.every(({ type }) => type === 'START' || type === 'END');
  return isBlank && nodes.length === 2 ? edges[0]!.id : undefined;
}

/** Says how to begin. */
export function Invitation({ edgeId }: { edgeId: string }) {
  const { t } = useWords();
  const editor = useEditor();
  return (
    <div className="afd-canvas-float afd-invitation">
      <strong>{t('canvas.empty.title')}</strong>
      <p className="afd-hint">{t('canvas.empty.text')}</p>
      <div className="afd-row">
        <Button
          variant="primary"
          icon={UserCheck}
          onClick={() => {
            add(editor, 'TASK', { edgeId });
            editor.camera.focus();
          }}
        >
          {t('canvas.empty.add')}
        </Button>
        <Button
          icon={LayoutTemplate}
          onClick={() => editor.store.setState({ dialog: 'templates' })}
        >
          {t('canvas.empty.templates')}
        </Button>
      </div>
    </div>
  );
}
