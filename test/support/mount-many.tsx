import { editor } from 'monaco-editor/editor';
import { createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { FlowDesigner } from 'approval-flow-designer';
import { directory } from '../../demo/samples/organisation.ts';
import { tangle } from '../ui/layout/flows.ts';

/** Its edges cross, so tidying it starts the layout worker. */
const FLOW = tangle(1, 12, 6);
const BRANCH = FLOW.edges.find(({ condition }) => condition && condition !== 'default');

async function until(find) {
  const deadline = performance.now() + 60_000;
  while (!find()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${find}`);
    await new Promise(requestAnimationFrame);
  }
  return find();
}

async function openMonaco(container) {
  const line = await until(() => container.querySelector(`[data-edge-id="${BRANCH.id}"]`));
  line.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  const tab = await until(() => container.querySelector('.afd-condition-tabs > :last-child'));
  tab.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
  // Asking Monaco for its models any sooner would start it before its features have loaded.
  await until(() => container.querySelector('.nokey')?.shadowRoot?.querySelector('.view-line'));
}

/**
 * Mounts and unmounts `count` designers in turn. Every fifth goes with Monaco open and the layout
 * worker at work. Gives the number of Monaco models and of workers that are left.
 */
export async function mountMany(container, count) {
  const workers = new Set();
  const { Worker } = window;
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      workers.add(this);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
  let outliving = 0;
  try {
    for (let turn = 0; turn < count; turn++) {
      const [root, designer] = [createRoot(container), createRef()];
      root.render(<FlowDesigner ref={designer} defaultValue={FLOW} directory={directory} />);
      await until(() => container.querySelector('[data-node-id]'));
      if (turn % 5 === 0) {
        await openMonaco(container);
        void designer.current.layout();
        await until(() => workers.size > 0);
      }
      root.unmount();
      await new Promise((resolve) => setTimeout(resolve));
      outliving += workers.size;
      workers.clear();
    }
  } finally {
    window.Worker = Worker;
  }
  return { models: editor.getModels().length, workers: outliving };
}
