import type { FormValues } from '../model/field.ts';
import { pathKey, type EntryOf, type HistoryEntry } from '../model/history.ts';

interface OwnForm {
  form: FormValues;
  shared: readonly string[];
}

/** The own fields of each flow, by path key, after the changes that `counts` lets through. */
export function replayForms(
  history: readonly HistoryEntry[],
  counts?: (change: EntryOf<'form-changed'>) => boolean,
): Map<string, OwnForm> {
  const forms = new Map<string, OwnForm>();
  for (const entry of history) {
    if (entry.type === 'started') forms.set('', { form: { ...entry.form }, shared: [] });
    else if (entry.type === 'subprocess-started') {
      const path = [...entry.path, entry.nodeId];
      forms.set(pathKey(path), { form: { ...entry.form }, shared: entry.shared });
    } else if (entry.type === 'form-changed' && (!counts || counts(entry))) {
      Object.assign(forms.get(pathKey(entry.formPath))?.form ?? {}, entry.changes);
    }
  }
  return forms;
}

/**
 * The form just after `history[index]`: the main flow's, or with `path` that of a subprocess.
 *
 * @example formAt(instance.history, task.visit, task.path) // the form on entering the task's step
 */
export function formAt(
  history: readonly HistoryEntry[],
  index: number,
  path: readonly string[] = [],
): FormValues {
  const forms = replayForms(history.slice(0, index + 1));
  let outer: FormValues = {};
  for (let depth = 0; depth <= path.length; depth++) {
    const { form = {}, shared = [] } = forms.get(pathKey(path.slice(0, depth))) ?? {};
    for (const key of shared) form[key] = outer[key];
    outer = form;
  }
  return outer;
}
