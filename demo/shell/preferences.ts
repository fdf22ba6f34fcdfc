import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { useData } from '../data/store.ts';
import { directory } from '../samples/organisation.ts';

interface Preferences {
  /** Who is signed in. */
  user: string;
  theme: 'light' | 'dark';
  locale: string;
}

/** Kept for each tab, so that two tabs can be two people. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ user: 'ada', theme: 'light', locale: 'en' }), {
    name: 'preferences',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** The props that the console gives to every component of the package. */
export function useHostProps() {
  const { theme, locale } = usePreferences();
  return { directory, flows: useData((data) => data.versions), theme, locale };
}
