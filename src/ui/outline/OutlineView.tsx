import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { ChevronRight } from 'lucide-react';
import { useCallback, useEffect, useId, useMemo, useRef } from 'react';
import type { CSSProperties, MouseEvent } from 'react';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { editsOf } from './actions.ts';
import { LineActions } from './LineActions.tsx';
import { outlineOf, type Line } from './lines.ts';
import { LineText } from './LineText.tsx';
import { outlineMessages } from './messages.ts';
import { PrintButton } from './PrintButton.tsx';
import { useCommands } from './use-commands.ts';
import { useCursor } from './use-cursor.ts';
import { DEEPEST_INDENT, useWording } from './wording.ts';

/** Up to this many lines are all in the page, where find-in-page and screen readers reach them. */
const WHOLE_UP_TO = 80;
const MOST_PEOPLE = 5;
const estimateSize = () => 44;

/** The lines to draw: those in view, and always the cursor's, which `aria-activedescendant` names. */
function useRows(lines: Line[], cursorIndex: number) {
  const tree = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- `rows` goes to no memoized component
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => tree.current,
    estimateSize,
    getItemKey: useCallback((index: number) => lines[index]!.key, [lines]),
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), cursorIndex])].sort((a, b) => a - b),
      [cursorIndex],
    ),
    overscan: lines.length > WHOLE_UP_TO ? 6 : WHOLE_UP_TO,
    paddingStart: 6,
    paddingEnd: 24,
  });
  const cursorKey = lines[cursorIndex]?.key;
  useEffect(() => rows.scrollToIndex(cursorIndex), [rows, cursorIndex, cursorKey]);
  return { tree, rows };
}

/** The flow as nested sentences: a tree in which steps can be added, opened and removed. */
export function OutlineView() {
  const t = useText(outlineMessages);
  const id = useId();
  // While only settings change, a large flow's outline can wait until the typing pauses.
  const flow = useDesigner(({ flow: now, validated }) =>
    now.edges === validated.edges && now.nodes.length === validated.nodes.length ? validated : now,
  );
  const readOnly = useDesigner((state) => state.readOnly);
  const highlight = useDesigner((state) => state.highlight);
  const outline = useMemo(() => outlineOf(flow), [flow]);
  const lit = useMemo(
    () => new Set(highlight?.map((e) => outline.byEdge.get(e))),
    [highlight, outline],
  );
  const wordingOf = useWording(outline, flow.form, MOST_PEOPLE);
  const cursor = useCursor(outline);
  const { tree, rows } = useRows(cursor.lines, cursor.index);
  const edits = cursor.line && !readOnly ? editsOf(cursor.line) : {};
  const commands = useCommands(outline, cursor, edits, tree);
  const idOf = (index: number) => `${id}-${index}`;

  function onClick({ target, detail }: MouseEvent) {
    const clicked = target as Element;
    const index = clicked.closest<HTMLElement>('.afd-line')?.dataset.index;
    const line = cursor.lines[Number(index)];
    if (!line || clicked.closest('button')) return;
    cursor.moveTo(line);
    if (clicked.closest('.afd-line-fold')) cursor.setFolded(line, !cursor.folded.has(line.key));
    else if (detail === 2) commands.open();
  }

  function draw({ index, start }: { index: number; start: number }) {
    const line = cursor.lines[index]!;
    const isCurrent = index === cursor.index;
    const hasChildren = line.children.length > 0;
    const style = { top: start, '--afd-depth': Math.min(line.depth, DEEPEST_INDENT) };
    return (
      <div
        key={line.key}
        ref={rows.measureElement}
        id={idOf(index)}
        role="treeitem"
        className="afd-line"
        style={style as CSSProperties}
        data-index={index}
        data-line={line.kind}
        data-current={isCurrent || undefined}
        data-lit={lit.has(line) || undefined}
        aria-level={line.depth + 1}
        aria-posinset={line.position}
        aria-setsize={(line.parent?.children ?? outline.roots).length}
        aria-expanded={hasChildren ? !cursor.folded.has(line.key) : undefined}
        aria-selected={cursor.selected.has(line)}
      >
        <span className="afd-line-number">{line.kind === 'node' && line.number}</span>
        <span className="afd-line-indent" />
        <span className="afd-line-fold">{hasChildren && <ChevronRight aria-hidden />}</span>
        <LineText line={line} isCurrent={isCurrent} {...wordingOf(line)} />
      </div>
    );
  }

  return (
    <div className="afd-outline">
      <div className="afd-outline-head">
        <strong id={`${id}-title`}>{t('outline.title')}</strong>
        {!readOnly && <LineActions edits={edits} commands={commands} />}
        <PrintButton flow={flow} outline={outline} />
      </div>
      <div
        ref={tree}
        role="tree"
        className="afd-outline-tree"
        tabIndex={0}
        data-afd-home
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-help`}
        aria-activedescendant={cursor.line && idOf(cursor.index)}
        onKeyDown={commands.onKeyDown}
        onClick={onClick}
      >
        <div role="none" style={{ height: rows.getTotalSize() }}>
          {rows
            .getVirtualItems()
            .filter(({ index }) => cursor.lines[index])
            .map(draw)}
        </div>
      </div>
      <p id={`${id}-help`} className="afd-outline-help afd-hint">
        {t(readOnly ? 'outline.help' : 'outline.help-editing')}
      </p>
    </div>
  );
}
