import { renderToString } from 'react-dom/server';
import { Page } from './Page.tsx';
import { submit } from './request.ts';

const warnings: unknown[] = [];
console.error = console.warn = (warning) => warnings.push(warning);
const html = renderToString(<Page instance={await submit()} />);
console.log(JSON.stringify({ html, warnings }));
