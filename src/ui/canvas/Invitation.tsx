import { LayoutTemplate, UserCheck } from 'lucide-react';
import { Button } from '../controls/Button.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { add } from './actions.ts';
import { useEditor } from './editor.ts';
import { useWords } from './words.ts';

/** Says how to begin while the flow goes straight from START to END. */
export function Invitation() {
  const { t } = useWords();
  const editor = useEditor();
  const edgeId = useDesigner(({ flow: { nodes, edges } }) =>
    nodes.length === 2 &&
    edges.length === 1 &&
    nodes.every(({ type }) => type === 'START' || type === 'END')
      ? edges[0]!.id
      : undefined,
  );
  if (!edgeId) return null;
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
