import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { routeMessages } from '../route-preview/messages.ts';

const FIRST = 6;

/** The first few of what may be hundreds, and a button for more. */
export function Some<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children(this: void, item: Item, index: number): ReactNode;
}) {
  const t = useText(routeMessages);
  const [most, setMost] = useState(FIRST);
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
