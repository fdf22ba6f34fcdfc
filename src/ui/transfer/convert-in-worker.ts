import type { Conversion } from './conversion.ts';
// oxlint-disable-next-line import/default -- The bundler makes this export.
import ConvertWorker from './convert.worker.ts?worker&inline';

/** Rejects when the worker cannot start or the signal is aborted. However it ends, the worker is terminated. */
export async function convertInWorker(job: Conversion, signal?: AbortSignal): Promise<unknown> {
  signal?.throwIfAborted();
  const worker = new ConvertWorker();
  const finished = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const options = { signal: finished.signal };
      worker.addEventListener('message', ({ data }) => resolve(data), options);
      worker.addEventListener('messageerror', reject, options);
      worker.addEventListener('error', reject, options);
      signal?.addEventListener('abort', reject, options);
      worker.postMessage(job);
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}
