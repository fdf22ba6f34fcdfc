import type { Flow, Instance } from 'approval-flow-designer/core';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { startingFlows, startingRequests } from '../samples/starting-data.ts';

export interface Draft {
  flow: Flow;
  /** Rises with each save, for compare-and-swap. */
  revision: number;
}

interface Tables extends DBSchema {
  drafts: { key: string; value: Draft };
  versions: { key: [string, number]; value: Flow };
  requests: { key: string; value: Instance };
}

export const startingDrafts: Draft[] = startingFlows.map((flow) => ({ flow, revision: 0 }));

let connection: Promise<IDBPDatabase<Tables>> | undefined;

async function connect() {
  const instances = await startingRequests(Date.now());
  return openDB<Tables>('approval-console', 1, {
    upgrade(database) {
      const drafts = database.createObjectStore('drafts', { keyPath: 'flow.code' });
      const versions = database.createObjectStore('versions', { keyPath: ['code', 'version'] });
      const requests = database.createObjectStore('requests', { keyPath: 'id' });
      for (const draft of startingDrafts) void drafts.add(draft);
      for (const flow of startingFlows) void versions.add(flow);
      for (const instance of instances) void requests.add(instance);
    },
    terminated: () => (connection = undefined),
  });
}

/** The open database. After a failure, the next call tries again. */
export function openDatabase() {
  connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/**
 * Writes `value` if the record under `key` still has the expected revision. Tabs take turns at a
 * readwrite transaction, so nothing comes in between.
 */
export async function swap<Table extends 'drafts' | 'requests'>(
  table: Table,
  key: Tables[Table]['key'],
  value: Tables[Table]['value'],
  expectedRevision: number | undefined,
): Promise<boolean> {
  const { store, done } = (await openDatabase()).transaction(table, 'readwrite');
  async function write() {
    if ((await store.get(key))?.revision !== expectedRevision) return false;
    await store.put(value);
    return true;
  }
  // A full disk is reported only when the transaction commits.
  return (await Promise.all([write(), done]))[0];
}
