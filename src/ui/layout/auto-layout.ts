import { failure, type Result } from '../../core/messages/result.ts';
import type { Direction, Flow, Layout } from '../../core/model/flow.ts';
import { say } from './messages.ts';
import { directionOf } from './placement.ts';
import { tidy, type ElkRunner } from './tidy.ts';

export interface AutoLayoutOptions {
  /** By default, the flow's own. */
  direction?: Direction | undefined;
  signal?: AbortSignal | undefined;
}

const runElk: ElkRunner = async (graph, signal) => {
  const elk = await new Promise<typeof import('./elk-worker.ts')>((resolve, reject) => {
    // An import cannot be cancelled, but nobody has to wait for one that has stalled.
    signal?.addEventListener('abort', reject, { once: true });
    import('./elk-worker.ts').then(resolve, reject);
  });
  return elk.runElk(graph, signal);
};

/**
 * "Tidy up": a position for every node, whatever the flow stores now. ELK is loaded, and run in a
 * worker, only for a flow whose edges would otherwise cross. Fails as `cancelled` or `layout-failed`.
 */
export async function autoLayout(
  flow: Flow,
  { direction = directionOf(flow), signal }: AutoLayoutOptions = {},
): Promise<Result<{ layout: Layout }>> {
  try {
    signal?.throwIfAborted();
    return { ok: true, layout: await tidy(flow, direction, runElk, signal) };
  } catch (cause) {
    return signal?.aborted
      ? failure('cancelled', say('layout.cancelled'))
      : failure('layout-failed', say('layout.failed'), { cause });
  }
}
