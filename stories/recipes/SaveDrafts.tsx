import { FlowDesigner, type HostProps } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { useState } from 'react';
import { expenseFlow } from '../../demo/samples/expense.ts';

/** The host keeps the draft and the published version, and adds a button that is one undo step. */
export function SaveDrafts(host: HostProps) {
  const [draft, setDraft] = useState<Flow>(expenseFlow);
  const [published, setPublished] = useState<Flow>(expenseFlow);
  return (
    <FlowDesigner
      {...host}
      value={draft}
      onChange={setDraft}
      published={published}
      onPublish={setPublished}
      renderToolbar={({ edit }) => (
        <button
          type="button"
          onClick={() => edit((flow) => ({ ...flow, settings: { withdraw: 'NEVER' } }))}
        >
          Forbid withdrawing
        </button>
      )}
    />
  );
}
