'use client';

import { FlowDesigner, FlowForm, FlowSimulator, RoutePreview } from 'approval-flow-designer';
import { exportFlow, importFlow } from 'approval-flow-designer/convert';
import type { FormValues } from 'approval-flow-designer/core';
import { useState, useSyncExternalStore, version, type ReactNode } from 'react';
import { directory, flow as firstFlow, tangled } from './request.ts';

const subscribeToNothing = () => () => {};

export function Box({ name, children }: { name: string; children: ReactNode }) {
  return (
    <section aria-label={name} style={{ height: 800 }}>
      {children}
    </section>
  );
}

/** The components that need functions as props, which a server component cannot pass. */
export function Console() {
  const [flow, setFlow] = useState(firstFlow);
  const [form, setForm] = useState<FormValues>({ amount: 600, category: 'Meals' });
  const [status, setStatus] = useState('');
  const isHydrated = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );

  async function convert() {
    const exported = await exportFlow(flow, 'bpmn');
    const imported = exported.ok ? await importFlow(exported.text) : exported;
    setStatus(
      imported.ok ? `${imported.flow.nodes.length} nodes came back` : imported.error.message,
    );
  }

  return (
    <>
      <button type="button" onClick={() => setFlow(tangled)}>
        Open a tangled flow
      </button>
      <button type="button" onClick={() => void convert()}>
        Convert to BPMN and back
      </button>
      {isHydrated && <span>Running on React {version}</span>}
      <span>{status}</span>
      <input hidden readOnly data-testid="flow" value={JSON.stringify(flow)} />
      <Box name="FlowDesigner">
        <FlowDesigner value={flow} onChange={setFlow} directory={directory} />
      </Box>
      <section aria-label="FlowForm">
        <FlowForm flow={firstFlow} value={form} onChange={setForm} directory={directory} />
      </section>
      <section aria-label="RoutePreview">
        <RoutePreview flow={firstFlow} form={form} applicant="ada" directory={directory} />
      </section>
      <Box name="FlowSimulator">
        <FlowSimulator
          flow={firstFlow}
          defaultApplicant="ada"
          defaultForm={form}
          directory={directory}
          locale="zh-CN"
          theme="dark"
        />
      </Box>
    </>
  );
}
