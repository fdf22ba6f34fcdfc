import { FlowForm, RoutePreview, type HostProps } from 'approval-flow-designer';
import type { Directory, FormValues } from 'approval-flow-designer/core';
import { useState } from 'react';
import { expenseFlow } from '../../demo/samples/expense.ts';

/** The route follows the form as it is typed. */
export function SubmitPage(host: HostProps & { directory: Directory }) {
  const [form, setForm] = useState<FormValues>({ amount: 120, category: 'Travel' });
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: '1fr 1fr',
        gap: 32,
        maxWidth: 800,
        padding: 24,
      }}
    >
      <FlowForm {...host} flow={expenseFlow} value={form} onChange={setForm} />
      <RoutePreview {...host} flow={expenseFlow} applicant="ada" form={form} />
    </div>
  );
}
