import type {
  Command,
  Engine,
  EngineEvent,
  Instance,
  StartRequest,
  Transition,
} from 'approval-flow-designer/core';
import type { Database, Sql } from './database.ts';

const INSERT = `insert into requests (id, revision, next_due_at, instance) values ($1, $2, $3, $4)
                on conflict do nothing returning id`;
const SWAP = `update requests set revision = $2, next_due_at = $3, instance = $4
              where id = $1 and revision = $5 returning id`;

function refusal(code: string, message: string): Transition {
  return { ok: false, error: { code, message, messageKey: `server.${code}` } };
}

async function storeEvent(sql: Sql, event: EngineEvent): Promise<void> {
  const id = event.instanceId;
  await sql.query('insert into events (request_id, event) values ($1, $2)', [
    id,
    JSON.stringify(event),
  ]);
  if (event.type === 'task.opened') {
    const row = [id, event.task.id, event.task.assignee, event.at];
    await sql.query('insert into open_tasks values ($1, $2, $3, $4)', row);
  } else if (event.type === 'task.closed') {
    const key = [id, event.task.id];
    await sql.query('delete from open_tasks where request_id = $1 and task_id = $2', key);
  }
}

/** Approval requests kept in PostgreSQL. Any number of servers may share the database. */
export function createRequests(database: Database, engine: Engine) {
  /** Stores an instance with its events, all or nothing. False if someone else got there first. */
  function save(instance: Instance, events: EngineEvent[], previous?: Instance) {
    const row = [
      instance.id,
      instance.revision,
      instance.nextDueAt ?? null,
      JSON.stringify(instance),
    ];
    return database.transaction(async (sql) => {
      const saved = await (previous
        ? sql.query(SWAP, [...row, previous.revision])
        : sql.query(INSERT, row));
      if (saved.rows.length === 0) return false;
      for (const event of events) await storeEvent(sql, event);
      return true;
    });
  }

  async function load(id: string): Promise<Instance | undefined> {
    const query = 'select instance from requests where id = $1';
    return (await database.query<{ instance: Instance }>(query, [id])).rows[0]?.instance;
  }

  async function start(request: StartRequest): Promise<Transition> {
    const result = await engine.start(request);
    if (!result.ok || (await save(result.instance, result.events))) return result;
    return refusal('already-started', 'A request with this id already exists.');
  }

  async function send(id: string, command: Command): Promise<Transition> {
    // A swap is lost only to a command that won, so every round brings the end nearer.
    for (;;) {
      const stored = await load(id);
      if (!stored) return refusal('request-not-found', 'There is no request with this id.');
      const result = await engine.apply(stored, command);
      if (!result.ok || result.instance.revision === stored.revision) return result;
      if (await save(result.instance, result.events, stored)) return result;
    }
  }

  async function inbox(assignee: string) {
    const { rows } = await database.query<{ requestId: string; taskId: string }>(
      `select request_id as "requestId", task_id as "taskId" from open_tasks
       where assignee = $1 order by opened_at, request_id`,
      [assignee],
    );
    return rows;
  }

  /** Call it every minute or so. It gives the requests that failed, which stay due. */
  async function fireDueTimers(now: number) {
    const query = 'select id from requests where next_due_at <= $1 order by next_due_at';
    const failures: { id: string; error: unknown }[] = [];
    for (const { id } of (await database.query<{ id: string }>(query, [now])).rows) {
      const result = await send(id, { type: 'tick', now }).catch((error: unknown) => ({ error }));
      if ('error' in result) failures.push({ id, error: result.error });
    }
    return failures;
  }

  return { start, send, load, inbox, fireDueTimers };
}
