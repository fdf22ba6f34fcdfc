import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { RULES } from '../src/core/validation/issue.ts';
import { guideId } from './guide-id.ts';

const ROOT = new URL('../', import.meta.url);
const OUTPUT = new URL('stories/generated/', ROOT);

function guidePage(file: string): string {
  const heading = /^# (.+)$/m.exec(readFileSync(new URL(file, ROOT), 'utf8'))?.[1] ?? file;
  const title = file === 'README.md' ? 'Getting started' : `Guide/${heading.replaceAll('/', ', ')}`;
  return `import { Meta } from '@storybook/addon-docs/blocks';
import { Guide } from '../../.storybook/Guide.tsx';
import text from ${JSON.stringify(`../../${file}?raw`)};

<Meta title=${JSON.stringify(title)} id="${guideId(file)}" />

<Guide file="${file}" text={text} />
`;
}

function ruleStories(severity: string, title: string): string {
  const stories = Object.entries(RULES)
    .filter(([, its]) => its === severity)
    .map(([rule]) => {
      const name = rule.replaceAll('-', '_');
      return `export const ${name} = { ...ruleStory('${rule}'), name: '${rule}' };`;
    });
  return `import { ruleStory } from '../rule-story.tsx';

export default { title: 'Validation rules/${title}' };

${stories.join('\n')}
`;
}

/**
 * Storybook finds pages by reading source files, not by running them. So a stub is written for each
 * Markdown page and each validation rule, and none has to be listed by hand.
 */
export function generateStories(): void {
  const pages = readdirSync(new URL('docs', ROOT)).map((name) => `docs/${name}`);
  const guides = ['README.md', ...pages].filter(
    (file) => file.endsWith('.md') && existsSync(new URL(file, ROOT)),
  );
  const files = new Map([
    ...guides.map((file) => [`${guideId(file)}.mdx`, guidePage(file)] as const),
    ['Errors.stories.tsx', ruleStories('error', 'Errors')],
    ['Warnings.stories.tsx', ruleStories('warning', 'Warnings')],
  ]);
  mkdirSync(OUTPUT, { recursive: true });
  for (const name of readdirSync(OUTPUT)) if (!files.has(name)) rmSync(new URL(name, OUTPUT));
  for (const [name, text] of files) {
    const path = new URL(name, OUTPUT);
    // Rewriting an unchanged file would reload a Storybook that is running.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
