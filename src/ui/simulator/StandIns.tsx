import { useMemo, type ReactNode } from 'react';
import {
  readStandIn,
  STAND_IN_APPLICANT,
  standInDirectory,
} from '../../core/analysis/stand-ins.ts';
import type { Directory, User } from '../../core/model/directory.ts';
import { HostContext, useHost } from '../host/host.ts';
import { useText, type Translate } from '../locales/locale.ts';
import { createNameCache, NameContext } from '../people/names.ts';
import { simulatorMessages } from './messages.ts';

const COLLEAGUES = ['colleague-1', 'colleague-2', 'colleague-3'];

export function namedStandIns(t: Translate<typeof simulatorMessages>): Directory {
  const people = standInDirectory();
  function nameOf(id: string): string {
    if (id === STAND_IN_APPLICANT) return t('simulator.stand-in.applicant');
    if (COLLEAGUES.includes(id))
      return t('simulator.stand-in.colleague', { number: COLLEAGUES.indexOf(id) + 1 });
    const standIn = readStandIn(id);
    if (!standIn) return id;
    const { kind, number, of } = standIn;
    if (kind !== 'leader')
      return kind === 'role' ? t('simulator.stand-in.role', { name: of, number }) : of;
    const whose = of === STAND_IN_APPLICANT ? 'own-' : '';
    return t(`simulator.stand-in.${whose}${number > 1 ? 'higher' : 'leader'}`, {
      name: nameOf(of),
      number,
    });
  }
  return {
    ...people,
    getUser: (id) => ({ ...(people.getUser(id) as User), name: nameOf(id) }),
    search: ({ kind, text }) =>
      (kind === 'user' ? [STAND_IN_APPLICANT, ...COLLEAGUES] : [])
        .map((id) => ({ id, name: nameOf(id) }))
        .filter(({ name }) => name.toLowerCase().includes(text.toLowerCase())),
  };
}

/** Gives its children made-up people in place of a directory. */
export function StandIns({ children }: { children: ReactNode }) {
  const t = useText(simulatorMessages);
  const host = useHost();
  const directory = useMemo(() => namedStandIns(t), [t]);
  const names = useMemo(() => createNameCache(directory), [directory]);
  const context = useMemo(() => ({ ...host, directory }), [host, directory]);
  return (
    <HostContext.Provider value={context}>
      <NameContext.Provider value={names}>{children}</NameContext.Provider>
    </HostContext.Provider>
  );
}
