import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createEngine } from 'approval-flow-designer/core';
import { openDatabase } from '../../demo/server/database.ts';
import { deliverEvents } from '../../demo/server/deliver-events.ts';
import { createRequests } from '../../demo/server/requests.ts';
import { createTables } from '../../demo/server/tables.ts';
import { anyone, users } from '../core/engine/trace.ts';
import { sketch } from '../support/sketch.ts';

const signers = Array.from({ length: 20 }, (_, index) => `signer${index}`);
const flows = [
  sketch('start -> board -> next -> end', {
    code: 'board',
    nodes: { board: { approvers: users(...signers) } },
  }),
  sketch('start -> a -> end', {
    code: 'timed',
    nodes: { a: { timers: [{ afterSeconds: 60, do: 'APPROVE' }] } },
  }),
];
const engine = createEngine({ flows, directory: anyone() });

// A schema of its own keeps the test away from whatever else a real database holds.
const schema = `approval_test_${process.pid}`;
const url = process.env.DATABASE_URL && new URL(process.env.DATABASE_URL);
if (url) url.searchParams.set('options', `-c search_path=${schema}`);
const connect = () => openDatabase(url ? url.href : '');
const database = connect();
const requests = createRequests(database, engine);

const start = (id, code, now = 0) =>
  requests.start({ id, code, version: 1, applicant: 'ann', now, meta: { order: id } });
const approve = (id, more?) =>
  requests.send(id, { type: 'approve', taskId: 't1', actor: 'a', now: 1, ...more });
const column = async (query) =>
  (await database.query(query)).rows.map((row) => Object.values(row)[0]);

beforeAll(async () => {
  await database.query(`create schema ${schema}`);
  if (!url) await database.query(`set search_path = ${schema}`);
  await createTables(database);
  await database.query('create table payments (request_id text)');
});
beforeEach(() => database.query('truncate requests, open_tasks, events, payments'));
afterAll(async () => {
  await database.query(`drop schema ${schema} cascade`);
  await database.close();
});

test('twenty signers racing, each clicking twice, give twenty votes and one next step', async () => {
  const { instance } = await start('r', 'board');
  // PGlite has one connection. On a server, each signer has their own.
  const connections = signers.map(() => (url ? connect() : database));
  let attempts = 0;
  const counting = { ...engine, apply: (...given) => (attempts++, engine.apply(...given)) };
  const results = await Promise.all(
    instance.tasks.flatMap(({ id: taskId, assignee: actor }, index) => {
      const theirs = createRequests(connections[index], counting);
      return [1, 2].map((now) =>
        theirs.send('r', { type: 'approve', taskId, actor, now, actionKey: actor }),
      );
    }),
  );
  if (url) await Promise.all(connections.map((connection) => connection.close()));

  expect(attempts).toBeGreaterThan(40);
  expect(results.filter(({ ok }) => ok)).toHaveLength(40);
  const { history, revision } = await requests.load('r');
  const voters = history.filter(({ type }) => type === 'voted').map(({ actor }) => actor);
  expect(voters.toSorted()).toEqual(signers.toSorted());
  expect(revision).toBe(21);
  expect(await column('select assignee from open_tasks')).toEqual(['next']);
  expect(
    await column(`select count(*)::int from events where event->>'type' = 'task.opened'`),
  ).toEqual([21]);
});

test('the inbox lists a person’s open tasks, oldest first', async () => {
  await start('late', 'timed', 5);
  await start('early', 'timed', 1);
  expect(await requests.inbox('a')).toEqual([
    { requestId: 'early', taskId: 't1' },
    { requestId: 'late', taskId: 't1' },
  ]);
  await approve('early');
  expect(await requests.inbox('a')).toEqual([{ requestId: 'late', taskId: 't1' }]);
});

test('a request starts once, and a command for an unknown one is refused', async () => {
  const results = await Promise.all([start('r', 'timed'), start('r', 'timed')]);
  expect(results.flatMap(({ error }) => error?.code ?? [])).toEqual(['already-started']);
  expect((await approve('other')).error.code).toBe('request-not-found');
});

test('due timers fire, and a damaged request holds up no other', async () => {
  for (const [now, id] of ['damaged', 'due', 'later'].entries()) await start(id, 'timed', now);
  await database.query(`update requests set instance = '{}' where id = 'damaged'`);
  expect(await requests.fireDueTimers(60_001)).toMatchObject([
    { id: 'damaged', error: { code: 'invalid-instance' } },
  ]);
  expect((await requests.load('due')).status).toBe('APPROVED');
  expect((await requests.load('later')).status).toBe('PENDING');
});

test('a command whose events cannot be stored leaves the request as it was', async () => {
  const { instance } = await start('r', 'timed');
  await database.query(
    `alter table events add constraint broken check (event->>'type' <> 'instance.ended')`,
  );
  await expect(approve('r')).rejects.toThrow('broken');
  await database.query('alter table events drop constraint broken');
  expect(await requests.load('r')).toEqual(instance);
  expect(await requests.inbox('a')).toHaveLength(1);
});

test('a failing handler loses nothing, and each ending takes effect once', async () => {
  for (const id of ['first', 'second']) {
    await start(id, 'timed');
    await approve(id);
  }
  let isDown = true;
  async function pay(event, sql) {
    if (event.type !== 'instance.ended') return;
    await sql.query('insert into payments values ($1)', [event.meta.order]);
    if (isDown && event.instanceId === 'first') throw new Error('ledger down');
  }
  expect(await deliverEvents(database, pay)).toMatchObject([{ event: { instanceId: 'first' } }]);
  expect(await column('select * from payments')).toEqual(['second']);
  isDown = false;
  await Promise.all([deliverEvents(database, pay), deliverEvents(database, pay)]);
  expect(await column('select * from payments order by 1')).toEqual(['first', 'second']);
});

test('any text in a comment is stored as it was typed', async () => {
  const comment = `'); drop table requests; -- \0 \ud83d 同意`;
  await start('r', 'timed');
  await approve('r', { comment });
  expect((await requests.load('r')).history.find(({ type }) => type === 'voted').comment).toBe(
    comment,
  );
});
