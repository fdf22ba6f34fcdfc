import { Component, type ReactNode } from 'react';
import { Failed } from './status.tsx';

/** Keeps a part that throws from taking the rest, and the flow being edited, down with it. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: { error: unknown } }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: { error } };
  }

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return <Failed error={failure.error} onRetry={() => this.setState({ failure: undefined })} />;
  }
}

function Rendered({ render }: { render: () => ReactNode }) {
  return render();
}

/** Something that the host draws: guarded, and exempt from our element reset. */
export function Slot({ render }: { render: () => ReactNode }) {
  return (
    <Boundary>
      <div className="afd-slot">
        <Rendered render={render} />
      </div>
    </Boundary>
  );
}
