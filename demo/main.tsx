import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import 'approval-flow-designer/style.css';
import { guardUnsavedDrafts } from './data/drafts.ts';
import { runTimers } from './data/requests.ts';
import { followStorage } from './data/store.ts';
import { Console } from './shell/Console.tsx';
import './styles/base.css';
import './styles/pages.css';

followStorage();
guardUnsavedDrafts();
runTimers();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Console />
  </StrictMode>,
);
