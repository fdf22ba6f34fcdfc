import type { EngineEvent } from 'approval-flow-designer/core';
import type { Database, Sql } from './database.ts';

const NEXT_EVENT = `
  select id, event from events as mine
  where not delivered and id > $1 and not exists (
    select from events where request_id = mine.request_id and id < mine.id and not delivered)
  order by id limit 1 for update skip locked`;

/**
 * Hands each committed event to `handle`, in order within a request. Call it after each command and
 * on a schedule. What `handle` writes through `sql` commits together with the delivery, so it happens
 * once. An event whose handler fails is kept for the next call, and holds up only its own request.
 */
export async function deliverEvents(
  database: Database,
  handle: (event: EngineEvent, sql: Sql) => Promise<void>,
): Promise<{ event: EngineEvent; error: unknown }[]> {
  const failures = [];
  for (let after = '0'; ;) {
    let next: { id: string; event: EngineEvent } | undefined;
    try {
      await database.transaction(async (sql) => {
        [next] = (await sql.query<typeof next>(NEXT_EVENT, [after])).rows;
        if (!next) return;
        await handle(next.event, sql);
        await sql.query('update events set delivered = true where id = $1', [next.id]);
      });
    } catch (error) {
      if (!next) throw error;
      failures.push({ event: next.event, error });
    }
    if (!next) return failures;
    after = next.id;
  }
}
