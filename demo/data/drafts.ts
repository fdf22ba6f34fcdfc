import type { Flow } from 'approval-flow-designer/core';
import { swap, type Draft } from './database.ts';
import { causeOf, refresh, tellOtherTabs, useData, write, type Unsaved } from './store.ts';

const RESCUE_KEY = 'unsaved-drafts';

export const findDraft = <Item extends Draft>(list: Item[], code: string) =>
  list.find(({ flow }) => flow.code === code);

function setUnsaved(code: string, edit?: Unsaved) {
  const others = useData.getState().unsaved.filter(({ flow }) => flow.code !== code);
  useData.setState({ unsaved: edit ? [...others, edit] : others });
}

async function saveNow(code: string) {
  const newest = () => findDraft(useData.getState().unsaved, code);
  const block = (obstacle: Unsaved['obstacle']) => {
    const edit = newest();
    if (edit) setUnsaved(code, { ...edit, obstacle });
  };
  const edit = newest();
  if (!edit || edit.obstacle?.kind === 'conflict') return;
  const saved = { flow: edit.flow, revision: edit.revision + 1 };
  try {
    if (!(await swap('drafts', code, saved, edit.revision))) {
      await refresh();
      return block({ kind: 'conflict' });
    }
  } catch (error) {
    return block({ kind: 'storage', cause: causeOf(error) });
  }
  useData.setState(({ drafts }) => ({
    drafts: drafts.map((draft) => (draft.flow.code === code ? saved : draft)),
  }));
  const flow = newest()?.flow ?? saved.flow;
  setUnsaved(code, flow === saved.flow ? undefined : { flow, revision: saved.revision });
  tellOtherTabs();
}

let saving = Promise.resolve();

/** Saves take turns, so that each starts from the revision that the one before it wrote. */
export function saveDraft(code: string): Promise<void> {
  saving = saving.then(() => saveNow(code));
  return saving;
}

/** Shows the edit at once. It stays in `unsaved` until the database has it. */
export function editDraft(flow: Flow): void {
  const { unsaved, drafts } = useData.getState();
  const base = findDraft(unsaved, flow.code) ?? findDraft(drafts, flow.code)!;
  setUnsaved(flow.code, { ...base, flow });
  void saveDraft(flow.code);
}

/** Stores a new flow under a free code made from its name, and gives that code. */
export function addDraft(flow: Flow, name: string): Promise<string> {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['flow'];
  return write(async () => {
    for (let count = 1; ; count++) {
      const code = (count === 1 ? words : [...words, count]).join('-');
      const draft = { flow: { ...flow, code, name, version: 1 }, revision: 0 };
      if (await swap('drafts', code, draft, undefined)) return code;
    }
  });
}

export function discardEdit({ flow }: Unsaved): void {
  setUnsaved(flow.code);
}

/** Saves the edit over the other tab's. */
export function overwriteWith({ flow }: Unsaved): void {
  const { revision } = findDraft(useData.getState().drafts, flow.code)!;
  setUnsaved(flow.code, { flow, revision });
  void saveDraft(flow.code);
}

/** Edits that could not be saved outlive a reload, and closing the tab on them asks first. */
export function guardUnsavedDrafts(): void {
  try {
    const unsaved = JSON.parse(sessionStorage.getItem(RESCUE_KEY) ?? '[]') as Unsaved[];
    useData.setState({ unsaved });
    for (const { flow } of unsaved) void saveDraft(flow.code);
  } catch {
    // With session storage blocked, nothing was put there.
  }
  useData.subscribe(({ unsaved }, before) => {
    if (unsaved === before.unsaved) return;
    try {
      sessionStorage.setItem(RESCUE_KEY, JSON.stringify(unsaved.filter((edit) => edit.obstacle)));
    } catch {
      // The edit is still in memory, and its banner offers it as a download.
    }
  });
  addEventListener('beforeunload', (event) => {
    if (useData.getState().unsaved.length > 0) event.preventDefault();
  });
}
