import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { routeMessages } from '../route-preview/messages.ts';

const FIRST = 6;

/** The first few of what may be hundreds, and a button for more. */
export function Some<Item>({
  items,
  first = FIRST,
  children,
}: {
  items: readonly Item[];
  /** How many are shown at least. */
  first?: number;
  children(this: void, item: Item, index: number): ReactNode;
}) {
  const t = useText(routeMessages);
  const [asked, setMost] = useState(0);
  const most = Math.max(asked, first);
  const count = Math.min(most * 3, items.length - most);
  return (
    <>
      {items.slice(0, most).map(children)}
      {count > 0 && (
        <Button small variant="quiet" onClick={() => setMost(most + count)}>
          {t('route.more', { count })}
        </Button>
      )}
    </>
  );
}
