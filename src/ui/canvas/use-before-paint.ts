import { useEffect, useLayoutEffect } from 'react';

/** A layout effect, less the warning that React 18 gives for one on a server. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;
