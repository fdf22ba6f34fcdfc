import type { ReactNode } from 'react';
import { addressOf } from './address.ts';

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <div className="muted">{children}</div>
    </div>
  );
}

export function NotFound({ what }: { what: string }) {
  return (
    <Empty title={`There is no such ${what}`}>
      The console keeps its data in this browser only.{' '}
      <a href={addressOf('flows')}>See the flows</a>
    </Empty>
  );
}
