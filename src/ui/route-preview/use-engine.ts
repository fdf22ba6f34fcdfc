import { useContext, useMemo } from 'react';
import type { ApproverKind, EngineOptions } from '../../core/engine/types.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useHost } from '../host/host.ts';
import { useLatest, useStableJson } from '../host/use-stable.ts';
import { NameContext } from '../people/names.ts';
import { remembering } from './remembering.ts';

/** An engine for one flow and the host's people. It lasts while only layout and scenarios change. */
export function useEngine<Engine>(draft: Flow, create: (options: EngineOptions) => Engine) {
  const flow = useStableJson({
    ...draft,
    layout: undefined,
    scenarios: undefined,
    meta: undefined,
  });
  const { directory, flows, approverKinds } = useHost();
  const names = useContext(NameContext);
  const kinds = useStableJson(Object.keys(approverKinds ?? {}));
  const resolve = useLatest<Parameters<ApproverKind>, ReturnType<ApproverKind>>(
    (approver, context) => {
      const kind = approverKinds?.[approver.type];
      return kind ? kind.resolve(approver, context) : [];
    },
  );
  const people = useMemo(() => directory && remembering(directory), [directory]);
  const engine = useMemo(() => {
    const resolvers = Object.fromEntries(kinds.map((kind) => [kind, resolve]));
    return (
      people &&
      create({ flows: [flow, ...(flows ?? [])], directory: people, approverKinds: resolvers })
    );
  }, [flow, flows, people, kinds, resolve, create]);
  /** Makes the next question go to the directory afresh. */
  const forget = () => {
    people?.forget();
    names.retry();
  };
  return { engine, forget };
}
