/** The Storybook id of the page that shows a Markdown file, given by its path in the repository. */
export function guideId(file: string): string {
  return file === 'README.md' ? 'getting-started' : file.replace(/^docs\/(.+)\.md$/, 'guide-$1');
}
