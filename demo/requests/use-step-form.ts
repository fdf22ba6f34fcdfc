import {
  formAt,
  type FormValues,
  type Instance,
  type Task,
  type Wait,
} from 'approval-flow-designer/core';
import { useState } from 'react';

/** A step's form with the user's edits on top, so that other people's edits still come through. */
export function useStepForm({ history }: Instance, { path }: Task | Wait) {
  const [edits, setEdits] = useState<FormValues>({});
  const stored = formAt(history, history.length - 1, path);
  function onChange(next: FormValues) {
    const changed = Object.entries(next).filter(([key, value]) => value !== stored[key]);
    // To the engine, a missing value means "unchanged" and null means "cleared".
    setEdits(Object.fromEntries(changed.map(([key, value]) => [key, value ?? null])));
  }
  return { edits, value: { ...stored, ...edits }, onChange };
}
