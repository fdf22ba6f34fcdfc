import { useEffect, type ReactNode } from 'react';
import { useData } from '../data/store.ts';
import { DesignPage } from '../pages/DesignPage.tsx';
import { FlowsPage } from '../pages/FlowsPage.tsx';
import { InboxPage } from '../pages/InboxPage.tsx';
import { RequestPage } from '../pages/RequestPage.tsx';
import { RequestsPage } from '../pages/RequestsPage.tsx';
import { SubmitPage } from '../pages/SubmitPage.tsx';
import { VersionsPage } from '../pages/VersionsPage.tsx';
import { useAddress, type Page } from './address.ts';
import { Banners } from './Banners.tsx';
import { NotFound } from './Empty.tsx';
import { usePreferences } from './preferences.ts';
import { Toast } from './Toast.tsx';
import { TopBar } from './TopBar.tsx';

const PAGES: Record<Page, (id?: string) => ReactNode> = {
  flows: () => <FlowsPage />,
  design: (id = '') => <DesignPage code={id} />,
  versions: (id = '') => <VersionsPage code={id} />,
  submit: (id = 'expense') => <SubmitPage code={id} />,
  inbox: () => <InboxPage />,
  requests: (id) => (id ? <RequestPage id={id} /> : <RequestsPage />),
};

export function Console() {
  const { page, id } = useAddress();
  const isLoaded = useData((data) => data.isLoaded);
  const theme = usePreferences((preferences) => preferences.theme);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <>
      <TopBar page={page} />
      <Banners />
      <main key={`${page} ${id}`} aria-busy={!isLoaded}>
        {isLoaded &&
          (Object.hasOwn(PAGES, page) ? PAGES[page as Page](id) : <NotFound what="page" />)}
      </main>
      <Toast />
    </>
  );
}
