import 'approval-flow-designer/style.css';
import type { ReactNode } from 'react';

export const metadata = { title: 'Host', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
