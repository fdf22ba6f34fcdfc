import { useEffect, useState, type ComponentType } from 'react';
import { useDesigner } from '../store/designer-store.ts';

const LOAD_AFTER_MS = 400;

/** Fetches the live checks once the designer has painted and the user pauses. It draws nothing. */
export function BackgroundChecks() {
  const [loaded, setLoaded] = useState<{ Checker: ComponentType }>();
  const waiting = useDesigner((state) => (loaded ? undefined : state.validated));
  useEffect(() => {
    if (!waiting) return undefined;
    // After a failed fetch the next edit tries again. The Test tab and Publish report their own.
    const load = () => void import('./Checker.tsx').then(setLoaded, () => {});
    const timer = setTimeout(load, LOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return loaded ? <loaded.Checker /> : null;
}
