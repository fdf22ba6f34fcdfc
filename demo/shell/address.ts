import { useSyncExternalStore } from 'react';

export type Page = 'flows' | 'design' | 'versions' | 'submit' | 'inbox' | 'requests';

export function addressOf(page: Page, id?: string): string {
  return `#${page}${id === undefined ? '' : `?${new URLSearchParams({ id })}`}`;
}

export function goTo(page: Page, id?: string): void {
  location.hash = addressOf(page, id);
}

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): { page: string; id?: string } {
  const [page, query] = useSyncExternalStore(subscribe, () => location.hash.slice(1)).split('?');
  if (!page) return { page: 'design', id: 'expense' };
  return { page, id: new URLSearchParams(query).get('id') ?? undefined };
}
