import type { Sql } from './database.ts';

// json, not jsonb, which refuses a comment that holds a NUL character.
const STATEMENTS = [
  `create table if not exists requests (
     id text primary key,
     revision integer not null,
     next_due_at double precision,
     instance json not null)`,
  `create index if not exists requests_due on requests (next_due_at) where next_due_at is not null`,
  `create table if not exists open_tasks (
     request_id text references requests,
     task_id text,
     assignee text not null,
     opened_at double precision not null,
     primary key (request_id, task_id))`,
  `create index if not exists open_tasks_inbox on open_tasks (assignee, opened_at)`,
  `create table if not exists events (
     id bigint generated always as identity primary key,
     request_id text not null references requests,
     event json not null,
     delivered boolean not null default false)`,
  `create index if not exists events_undelivered on events (request_id, id) where not delivered`,
];

export async function createTables(sql: Sql): Promise<void> {
  for (const statement of STATEMENTS) await sql.query(statement);
}
