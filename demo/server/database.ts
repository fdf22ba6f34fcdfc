import { PGlite } from '@electric-sql/pglite';
import { Pool } from 'pg';

export interface Sql {
  query<Row>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

export interface Database extends Sql {
  /** Commits if `work` succeeds, and rolls back if it throws. */
  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** The PostgreSQL server at `url`, or without one an embedded PGlite held in memory. */
export function openDatabase(url = process.env.DATABASE_URL): Database {
  if (!url) return new PGlite();
  const pool = new Pool({ connectionString: url, max: 20 });
  // Unheard, the loss of an idle connection would end the process. The pool opens another.
  pool.on('error', (error) => console.error(error));
  return {
    query: (pool as Sql).query.bind(pool),
    close: () => pool.end(),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        const value = await work(client as Sql);
        await client.query('commit');
        client.release();
        return value;
      } catch (error) {
        await client.query('rollback').then(
          () => client.release(),
          () => client.release(true),
        );
        throw error;
      }
    },
  };
}
