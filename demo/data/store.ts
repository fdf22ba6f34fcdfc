import type { Flow, Instance } from 'approval-flow-designer/core';
import { create } from 'zustand';
import { startingFlows } from '../samples/starting-data.ts';
import { openDatabase, startingDrafts, type Draft } from './database.ts';

/** An edit that has not reached the database. `revision` is that of the draft it was made on. */
export interface Unsaved extends Draft {
  obstacle?: { kind: 'conflict' } | { kind: 'storage'; cause: string };
}

interface ConsoleData {
  isLoaded: boolean;
  drafts: Draft[];
  /** Every published version, oldest first within a code. */
  versions: Flow[];
  requests: Instance[];
  unsaved: Unsaved[];
  /** Why the database could not be read. */
  unreadable?: string;
  /** The outcome of the last thing that the user did. */
  notice?: { tone: 'success' | 'info' | 'error'; text: string };
}

/** This tab's copy of the database. The samples stand in when that cannot be read. */
export const useData = create<ConsoleData>(() => ({
  isLoaded: false,
  drafts: startingDrafts,
  versions: startingFlows,
  requests: [],
  unsaved: [],
}));

const otherTabs = new BroadcastChannel('approval-console');

export const causeOf = (error: unknown) =>
  error instanceof Error ? error.message || error.name : String(error);

export function notify(tone: 'success' | 'info' | 'error', text: string): void {
  useData.setState({ notice: { tone, text } });
}

export async function refresh(): Promise<void> {
  try {
    const reading = (await openDatabase()).transaction(['drafts', 'versions', 'requests']);
    const [drafts, versions, requests] = await Promise.all([
      reading.objectStore('drafts').getAll(),
      reading.objectStore('versions').getAll(),
      reading.objectStore('requests').getAll(),
      reading.done,
    ]);
    useData.setState({ isLoaded: true, drafts, versions, requests, unreadable: undefined });
  } catch (error) {
    useData.setState({ isLoaded: true, unreadable: causeOf(error) });
  }
}

export function tellOtherTabs(): void {
  otherTabs.postMessage('changed');
}

export function followStorage(): void {
  otherTabs.addEventListener('message', () => void refresh());
  void refresh();
}

/** Runs a write, then shows the database as it is, here and in other tabs. */
export async function write<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(`Nothing was saved, as this browser’s storage failed: ${causeOf(error)}`, {
      cause: error,
    });
  } finally {
    tellOtherTabs();
    await refresh();
  }
}
