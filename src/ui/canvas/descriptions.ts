import type { EdgeItem, Item, NodeItem } from './scene.ts';
import type { Face, Words } from './words.ts';

export function problemsOf({ issues = [] }: Item, words: Words): string[] {
  return issues.map(words.translate);
}

function stateOf(item: Item, words: Words) {
  return [item.tone && words.t(`canvas.mark.${item.tone}`), item.note, ...problemsOf(item, words)];
}

/** All that a card shows, as its accessible name. */
export function describeNode(item: NodeItem, words: Words, face: Face = words.node(item.node)) {
  return words.sentence(item.title, face.summary, face.detail, ...stateOf(item, words));
}

export function describeEdge(
  item: EdgeItem,
  words: Words,
  face: Face = words.edge(item.edge, item.isBranch),
) {
  const { from, to, order } = item;
  return words.sentence(
    words.t('canvas.edge', { from, to }),
    order !== undefined && words.t('canvas.order', { order }),
    face.detail,
    face.summary,
    ...stateOf(item, words),
  );
}

/** The attributes by which the stylesheet and hosts' tests tell an item's state. */
export function stateAttributes({ tone, severity, isSelected, isDimmed }: Item) {
  return {
    'aria-current': isSelected || undefined,
    'data-mark': tone,
    'data-problem': severity,
    'data-dimmed': isDimmed || undefined,
  };
}
