export { withNextVersion } from './behaviour.ts';
export { parseFlow } from './parse.ts';
export { serializeFlow } from './serialize.ts';
