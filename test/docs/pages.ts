import { readdirSync, readFileSync } from 'node:fs';
import { marked, type Token } from 'marked';

/** Every token of a Markdown file, nested ones included. */
export function tokensOf(file: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    tokens.push(token);
  });
  return tokens;
}

const markdownIn = (folder: string) => readdirSync(folder).filter((name) => name.endsWith('.md'));

export const PAGES = [...markdownIn('.'), ...markdownIn('docs').map((name) => `docs/${name}`)];
