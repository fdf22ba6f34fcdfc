import { Page } from '../Page.tsx';
import { submit } from '../request.ts';

export const dynamic = 'force-dynamic';

export default async function Home() {
  return <Page instance={await submit()} />;
}
