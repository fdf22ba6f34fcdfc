import type { Item } from './scene.ts';
import { useWords } from './words.ts';

const MOST_SHOWN = 4;

/** An item's problems in full, shown under the pointer. The item's own name has them for readers. */
export function ProblemTip({ issues }: Pick<Item, 'issues'>) {
  const { translate } = useWords();
  if (!issues) return null;
  return (
    <span className="afd-problem-tip" aria-hidden>
      {issues.slice(0, MOST_SHOWN).map(translate).join('\n')}
    </span>
  );
}
