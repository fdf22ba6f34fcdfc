const SLICE_MS = 12;

/** Gives a function to await between pieces of long work, so that the page can paint and cancel. */
export function pacer(signal?: AbortSignal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}
