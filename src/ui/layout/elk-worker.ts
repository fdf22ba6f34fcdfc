import ELK, { type ElkNode } from 'elkjs/lib/elk-api';
import ElkWorker from 'elkjs/lib/elk-worker.min.js?worker&inline';

/** After this long, waiting any more is worse than keeping a few crossings. */
const PATIENCE_MS = 30_000;

/**
 * ELK's answer, or undefined when the graph is too much for it. Rejects when the worker cannot
 * start or the signal is aborted. However it ends, the worker is terminated.
 */
export async function runElk(graph: ElkNode, signal?: AbortSignal): Promise<ElkNode | undefined> {
  signal?.throwIfAborted();
  const worker = new ElkWorker();
  const finished = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const options = { signal: finished.signal };
      // ELK does not listen for errors, so a blocked worker would leave its promise open for ever.
      worker.addEventListener('error', reject, options);
      signal?.addEventListener('abort', reject, options);
      const giveUp = () => resolve(undefined);
      timer = setTimeout(giveUp, PATIENCE_MS);
      new ELK({ workerFactory: () => worker, algorithms: ['layered'] })
        .layout(graph)
        .then(resolve, giveUp);
    });
  } finally {
    clearTimeout(timer);
    finished.abort();
    worker.terminate();
  }
}
