import { FlowDiff, FlowViewer } from 'approval-flow-designer';
import type { FlowEdge, Instance } from 'approval-flow-designer/core';
import { Box, Console } from './Console.tsx';
import { flow } from './request.ts';

const raiseLimit = (edge: FlowEdge) =>
  edge.id === 'e3' ? { ...edge, condition: 'amount > 7000' } : edge;

/** In Next.js this is a server component, which may use these two only if the package marks them. */
export function Page({ instance }: { instance: Instance }) {
  return (
    <main>
      <Console />
      <Box name="FlowViewer">
        <FlowViewer flow={flow} instance={instance} />
      </Box>
      <Box name="FlowDiff">
        <FlowDiff before={flow} after={{ ...flow, edges: flow.edges.map(raiseLimit) }} />
      </Box>
    </main>
  );
}
