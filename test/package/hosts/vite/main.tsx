/// <reference types="vite/client" />
import 'approval-flow-designer/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Page } from './Page.tsx';
import { submit } from './request.ts';

void submit().then((instance) =>
  createRoot(document.querySelector('#root')!).render(
    <StrictMode>
      <Page instance={instance} />
    </StrictMode>,
  ),
);
