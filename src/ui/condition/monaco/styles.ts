/** Monaco's stylesheets, which the build (`vite.monaco.ts`) collects here as Monaco loads. */
export const monacoStyles: string[] = [];
