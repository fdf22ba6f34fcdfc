import { useMemo, useState } from 'react';
import type { Selection } from '../canvas/marks.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { placeOf } from './actions.ts';
import type { Line, Outline } from './lines.ts';

function unfolded(lines: Line[], folded: ReadonlySet<string>): Line[] {
  let hiddenBelow = Infinity;
  return lines.filter(({ key, depth }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = folded.has(key) ? depth : Infinity;
    return true;
  });
}

function linesOf({ byNode, byEdge }: Outline, { nodeIds, edgeIds }: Selection): Set<Line> {
  const lines = [...nodeIds.map((id) => byNode.get(id)), ...edgeIds.map((id) => byEdge.get(id))];
  return new Set(lines.filter((line) => line !== undefined));
}

interface CursorState {
  /** The selection that the cursor last followed or made. */
  seen?: Selection;
  key?: string;
  /** Where the cursor lands when its line is removed. */
  index: number;
  folded: ReadonlySet<string>;
}

/** The lines that are shown and the one that the keyboard acts on, in step with the selection. */
export function useCursor(outline: Outline) {
  const store = useDesignerStore();
  const selection = useDesigner((state) => state.selection);
  const selected = useMemo(() => linesOf(outline, selection), [outline, selection]);
  const [state, setState] = useState<CursorState>({ index: 0, folded: new Set() });
  const lines = useMemo(() => unfolded(outline.lines, state.folded), [outline, state.folded]);
  const found = lines.findIndex(({ key }) => key === state.key);
  const index = found < 0 ? Math.min(state.index, lines.length - 1) : found;

  function landOn(line: Line | undefined, seen: Selection) {
    const folded = new Set(state.folded);
    for (let above = line?.parent; above; above = above.parent) folded.delete(above.key);
    setState({
      seen,
      key: line?.key ?? state.key,
      index: line ? unfolded(outline.lines, folded).indexOf(line) : index,
      folded: folded.size === state.folded.size ? state.folded : folded,
    });
  }
  if (state.seen !== selection) landOn(selected.values().next().value, selection);

  function moveTo(line: Line | undefined) {
    if (!line) return;
    store.getState().goTo(placeOf(line));
    landOn(line, store.getState().selection);
  }

  function setFolded({ key }: Line, isFolded: boolean) {
    setState((now) => {
      const others = [...now.folded].filter((other) => other !== key);
      return { ...now, folded: new Set(isFolded ? [...others, key] : others) };
    });
  }

  return { lines, index, line: lines[index], selected, folded: state.folded, moveTo, setFolded };
}

export type Cursor = ReturnType<typeof useCursor>;
