import { useState } from 'react';
import { causeOf, notify, useData } from '../data/store.ts';

/** Runs what a button does and reports the outcome. `busy` is for disabling the button meanwhile. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  function run(work: () => Promise<unknown>, success?: string): void {
    setBusy(true);
    useData.setState({ notice: undefined });
    void work()
      .then(() => success && notify('success', success))
      .catch((error: unknown) => notify('error', causeOf(error)))
      .finally(() => setBusy(false));
  }
  return { busy, run };
}
