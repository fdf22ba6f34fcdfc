import { Command } from 'cmdk';
import { CornerDownRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Graph } from '../../core/model/graph.ts';
import type { NodeType } from '../../core/model/node.ts';
import { hasLabel } from '../layout/shapes.ts';
import { useDesigner } from '../store/designer-store.ts';
import { link } from './actions.ts';
import { useEditor } from './editor.ts';
import { KIND_ICONS } from './kind-icons.ts';
import { linkOf, type Part } from './picking.ts';
import { useWords, type Words } from './words.ts';

const MOST_RESULTS = 30;

interface Entry extends Part {
  type?: NodeType;
  title: string;
  detail?: string;
}

/** Case, accents, full-width forms and the separators in "5,000" make no difference. */
const folded = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M},]/gu, '')
    .toLowerCase();

function* entriesOf({ vertices, links }: Graph, words: Words): Generator<Entry> {
  for (const vertex of vertices) {
    const { id, type } = vertex.node;
    const detail = words.node(vertex.node, Infinity).summary;
    yield { nodeId: id, type, title: words.title(vertex), detail };
  }
  for (const each of links.filter(hasLabel)) {
    const { detail, summary } = words.linkFace(each);
    const title = words.sentence(detail, summary);
    yield { edgeId: each.edge.id, title, detail: words.t('canvas.edge', words.ends(each)) };
  }
}

/** The first matches. It reads no further, so the directory is asked for no more names than needed. */
function matching(entries: Iterable<Entry>, text: string, isOffered: (entry: Entry) => boolean) {
  const terms = folded(text).split(/\s+/);
  const found: Entry[] = [];
  for (const entry of entries) {
    const searched = folded(entry.edgeId ? entry.title : `${entry.title} ${entry.detail ?? ''}`);
    if (isOffered(entry) && terms.every((term) => searched.includes(term))) found.push(entry);
    if (found.length > MOST_RESULTS) break;
  }
  return found;
}

/** Finds a step or a branch by its name, people or condition, to go to it or to connect to it. */
export function Search({ linking }: { linking?: Part }) {
  const words = useWords();
  const editor = useEditor();
  const { graph } = editor.camera.draw(useDesigner((state) => state.flow));
  const [text, setText] = useState('');
  const found = useMemo(
    () =>
      matching(
        entriesOf(graph, words),
        text,
        ({ nodeId, type }) => !linking || (!!type && type !== 'START' && nodeId !== linking.nodeId),
      ),
    [graph, words, text, linking],
  );
  const prompt = words.t(linking ? 'canvas.search.target' : 'canvas.search.prompt');

  function choose({ nodeId, edgeId, title }: Entry) {
    editor.ui.setState({ search: undefined });
    const from = linking?.nodeId ?? linkOf(editor.camera.diagram(), linking?.edgeId)?.edge.from;
    if (from) return link(editor, from, nodeId!, linking?.edgeId);
    editor.store.getState().goTo({ nodeId, edgeId });
    editor.announce(title);
  }

  return (
    <Command className="afd-search afd-canvas-search" label={prompt} shouldFilter={false}>
      <Command.Input value={text} placeholder={prompt} onValueChange={setText} />
      <Command.List label={words.t('canvas.search')}>
        {found.slice(0, MOST_RESULTS).map((entry) => {
          const Icon = entry.type ? KIND_ICONS[entry.type] : CornerDownRight;
          const key = JSON.stringify([entry.nodeId, entry.edgeId]);
          return (
            <Command.Item
              key={key}
              value={key}
              className="afd-menu-item"
              onSelect={() => choose(entry)}
            >
              <Icon aria-hidden />
              <span className="afd-node-text">
                <span>{entry.title}</span>
                {entry.detail && <small>{entry.detail}</small>}
              </span>
            </Command.Item>
          );
        })}
      </Command.List>
      {(found.length === 0 || found.length > MOST_RESULTS) && (
        <p className="afd-search-status" role="status">
          {words.t(found.length === 0 ? 'canvas.search.none' : 'canvas.search.more')}
        </p>
      )}
    </Command>
  );
}
