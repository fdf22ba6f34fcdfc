import { useDesigner } from '../store/designer-store.ts';

/**
 * Says whether to show a choice that a GoWind server cannot run: always without a target, and with
 * one only while the flow uses it, so that it can be taken out.
 */
export function useOffers(): (isInUse?: unknown) => boolean {
  const target = useDesigner((state) => state.target);
  return (isInUse) => target === undefined || Boolean(isInUse);
}
