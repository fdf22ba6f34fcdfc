import { useEffect, useRef, useState } from 'react';
import { emptyFlow } from '../../core/edit/insert.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useLatest, useStableJson } from '../host/use-stable.ts';
import { followHost } from '../store/controlled.ts';
import { createDesignerStore, type DesignerStore } from '../store/designer-store.ts';
import type { FlowDesignerProps } from './props.ts';

/** The flows that designers have handed out, which need no checking when they come back. */
export const editedFlows = new WeakSet<Flow>();

/** One store for the life of a designer, kept in step with the host's props. */
export function useHostStore(props: FlowDesignerProps): DesignerStore {
  const { value, readOnly = false, flows, target } = props;
  const published = useStableJson(props.published);
  const options = useStableJson({
    flows,
    target,
    approverKinds: Object.keys(props.approverKinds ?? {}),
  });
  const [store] = useState(() =>
    createDesignerStore(value ?? props.defaultValue ?? emptyFlow(), {
      options,
      readOnly,
      published,
    }),
  );

  const isControlled = Boolean(value);
  const follower = useRef<ReturnType<typeof followHost>>(undefined);
  useEffect(() => {
    follower.current = isControlled ? followHost(store) : undefined;
    return follower.current?.stop;
  }, [store, isControlled]);
  useEffect(() => {
    if (value) follower.current?.receive(value);
  }, [value]);

  const report = useLatest((flow: Flow) => {
    editedFlows.add(flow);
    props.onChange?.(flow);
  });
  useEffect(() => store.onChange(({ flow }) => report(flow)), [store, report]);
  useEffect(
    () => store.configure({ options, readOnly, published }),
    [store, options, readOnly, published],
  );
  return store;
}
