import type { EdgeItem, Item, NodeItem } from './scene.ts';
import type { Face, Words } from './words.ts';

/** The one problem to write on an item. A prompt already says what is wrong with a setting. */
export function complaintOf({ issues }: Item, face: Face, words: Words): string | undefined {
  const issue = issues?.find(({ setting }) => !setting || !face.isPrompt);
  return issue && words.translate(issue);
}

function stateOf(item: Item, words: Words) {
  const { tone, note, issues = [] } = item;
  return [tone && words.t(`canvas.mark.${tone}`), note, ...issues.map(words.translate)];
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
