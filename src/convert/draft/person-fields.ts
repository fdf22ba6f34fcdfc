import { say } from '../messages.ts';
import type { Draft } from './draft.ts';

/** Adds a person field for each one that a step takes its people from and the form lacks. */
export function addPersonFields(draft: Draft): void {
  const keys = new Set(draft.form.map(({ key }) => key));
  for (const node of draft.nodes) {
    const people = node.type === 'TASK' ? node.approvers : node.type === 'CC' && node.recipients;
    for (const { type, id: key } of people || []) {
      if (type !== 'FORM_FIELD' || key === undefined || keys.has(key)) continue;
      keys.add(key);
      draft.form.push({ key, label: key, type: 'user', required: true });
      draft.inform(say('convert.inferred', { field: key }));
    }
  }
}
