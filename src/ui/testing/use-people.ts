import { useMemo } from 'react';
import { readStandIn, STAND_IN_APPLICANT } from '../../core/analysis/stand-ins.ts';
import type { User } from '../../core/model/directory.ts';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useNames, type Names } from '../people/names.ts';
import { simulatorMessages } from '../simulator/messages.ts';
import { namedStandIns } from '../simulator/StandIns.tsx';

/** The made-up people of the simulator, named in the current language. */
export function useStandIns() {
  const t = useText(simulatorMessages);
  return useMemo(() => namedStandIns(t), [t]);
}

/** Names for the results of an analysis, in which real people and made-up ones may both appear. */
export function usePeople() {
  const names = useNames();
  const standIns = useStandIns();
  const { directory } = useHost();
  return useMemo(() => {
    const standIn = (id: string) =>
      !directory || id === STAND_IN_APPLICANT || readStandIn(id)
        ? (standIns.getUser(id) as User).name
        : undefined;
    const nameOf: Names['nameOf'] = (kind, id) =>
      (kind === 'user' && standIn(id)) || names.nameOf(kind, id);
    /** For a file, which cannot fill in a name later. */
    const fetchName = async (id: string) =>
      standIn(id) ?? (await directory?.getUser(id))?.name ?? id;
    return { ...names, nameOf, fetchName };
  }, [names, standIns, directory]);
}
