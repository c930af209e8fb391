import { DummyDriver, Kysely, SqliteDialect } from '../../dist/esm/index.js';

export function database(refusals = {}) {
  const calls = [];
  const driver = new DummyDriver();
  for (const step of ['begin', 'commit', 'rollback']) {
    driver[`${step}Transaction`] = async () => {
      calls.push(step);
      if (refusals[step]) throw new Error(refusals[step]);
    };
  }
  const dialect = new SqliteDialect({});
  dialect.createDriver = () => driver;
  return { calls, db: new Kysely({ dialect }) };
}
