import { onUse } from '../controls/on-use.tsx';

/**
 * The one-click fix of an issue, or the way to try its example in the simulator. Draws nothing when
 * there is neither. A read-only flow gets no fixes.
 */
export const FixButton = onUse(
  async () => (await import('./Remedy.tsx')).Remedy,
  (state, _props, failed) => failed && state,
);
