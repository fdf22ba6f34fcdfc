import { useState } from 'react';
import { render } from 'vitest-browser-react';
import { FlowDesigner } from 'approval-flow-designer';
import 'approval-flow-designer/style.css';
import { directory } from '../../demo/samples/organisation.ts';

/** Mounts a controlled designer on the sample organisation. `host.flow` is always its newest flow. */
export async function openDesigner(initial, { width = 1400, height = 860, ...props } = {}) {
  const host = { flow: initial, changes: [], ref: { current: null } };
  const keep = (flow) => {
    host.flow = flow;
    host.changes.push(flow);
  };
  function Page() {
    const [flow, setFlow] = useState(initial);
    const onChange = (next) => {
      keep(next);
      setFlow(next);
    };
    return (
      <div style={{ width, height }}>
        <FlowDesigner
          ref={host.ref}
          value={flow}
          onChange={onChange}
          directory={directory}
          {...props}
        />
      </div>
    );
  }
  await render(<Page />);
  return host;
}
