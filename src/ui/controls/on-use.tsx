import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import { Progress } from './status.tsx';
import { Unloaded } from './Unloaded.tsx';

/**
 * A component whose code is fetched when it is first shown. Unlike `React.lazy`, a failed fetch can
 * be tried again. `frame` wraps the waiting and failed states.
 */
export function onUse<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  frame: (state: ReactNode, props: Props, failed: boolean) => ReactNode = (state) => (
    <div className="afd-pad">{state}</div>
  ),
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnUse(props: Props) {
    const [state, setState] = useState<{
      Loaded?: ComponentType<Props>;
      failure?: { error: unknown };
    }>({ Loaded: loaded });
    const { Loaded, failure } = state;
    const [isRepeated, setRepeated] = useState(false);
    useEffect(() => {
      if (Loaded || failure) return;
      load().then(
        (component) => setState({ Loaded: (loaded = component) }),
        (error: unknown) => setState({ failure: { error } }),
      );
    }, [Loaded, failure]);
    const onRetry = () => {
      setRepeated(true);
      setState({});
    };
    if (failure) return frame(<Unloaded {...failure} {...{ isRepeated, onRetry }} />, props, true);
    if (!Loaded) return frame(<Progress />, props, false);
    return (
      <Boundary>
        <Loaded {...props} />
      </Boundary>
    );
  };
}
