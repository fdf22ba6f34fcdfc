/** Swaps light and dark on the page and in every component. A second call swaps them back. */
function swapThemes() {
  const other = (theme?: string) => (theme === 'dark' ? 'light' : 'dark');
  for (const root of document.querySelectorAll<HTMLElement>(
    '[data-afd-theme], [data-page-theme]',
  )) {
    const key = root.dataset.afdTheme ? 'afdTheme' : 'pageTheme';
    root.dataset[key] = other(root.dataset[key]);
  }
  // Otherwise colours would be measured halfway between the two themes.
  for (const animation of document.getAnimations())
    if (animation instanceof CSSTransition) animation.finish();
}

/** The a11y addon checks a story as it is drawn. A theme changes only colours, so this checks those. */
export async function checkOtherTheme(): Promise<void> {
  const { default: axe } = await import('axe-core');
  swapThemes();
  try {
    const { violations } = await axe.run(document.body, {
      runOnly: ['color-contrast', 'link-in-text-block'],
      resultTypes: ['violations'],
    });
    const faults = violations.flatMap(({ nodes }) =>
      nodes.map(({ html, failureSummary }) => `${html}\n${failureSummary}`),
    );
    if (faults.length > 0) throw new Error(`In the other theme:\n\n${faults.join('\n\n')}`);
  } finally {
    swapThemes();
  }
}
