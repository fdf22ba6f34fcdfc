import { createRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { FlowDesigner, FlowSimulator, FlowViewer } from 'approval-flow-designer';
import { createDirectory } from 'approval-flow-designer/core';
import 'approval-flow-designer/style.css';
import { USERS } from '../people.ts';

const directory = createDirectory({ users: USERS });
const designer = createRef();
const container = document.querySelector('#root');
let slot;

async function show(element, awaited) {
  flushSync(() => createRoot(container).render(element));
  while (!container.querySelector(awaited)) await new Promise(requestAnimationFrame);
}

function keepSlot(context) {
  slot = context;
  return null;
}

function Host({ initial }) {
  const [flow, setFlow] = useState(initial);
  return (
    <FlowDesigner
      ref={designer}
      value={flow}
      onChange={setFlow}
      directory={directory}
      renderToolbar={keepSlot}
    />
  );
}

function press(key) {
  const event = new KeyboardEvent('keydown', { key, bubbles: true });
  container.querySelector('.afd-pane').dispatchEvent(event);
}

window.subject = {
  open: (text) => show(<Host initial={JSON.parse(text)} />, '[data-node-id]'),
  openViewer: (props) => show(<FlowViewer {...props} directory={directory} />, '.afd-timeline'),
  openSimulator: (props) =>
    show(<FlowSimulator {...props} directory={directory} />, '.afd-timeline'),
  fit: () => press('f'),
  focus(id) {
    press('0');
    designer.current.focus(id);
  },
  selectorOf: (id) => `[data-node-id="${id}"]`,
  view: () => container.querySelector('.react-flow__viewport').style.transform,
  positionOf: (id) => designer.current.getFlow().layout?.nodes?.[id].x,
  nodeCount: () => designer.current.getFlow().nodes.length,
  nameOf: (id) => designer.current.getFlow().nodes.find((node) => node.id === id).name,
  tidy: async () => (await designer.current.layout()).ok,
  editMany: async (count) => (await import('./edit-many.ts')).editMany(slot.edit, count),
  mountMany: async (count) =>
    (await import('../../support/mount-many.tsx')).mountMany(container, count),
};
