module.exports = async (load, assert) => {
  const { DummyDriver, Kysely, SqliteDialect } = load('dist/esm/index.js');
  function database(refusals = {}) {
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
  const unstarted = database({ begin: 'too many clients' });
  await assert.rejects(
    unstarted.db.transaction().execute(async () => 1),
    /too many clients/,
  );
  assert.deepEqual(unstarted.calls, ['begin']);
  const uncommitted = database({ commit: 'constraint' });
  await assert.rejects(
    uncommitted.db.transaction().execute(async () => 1),
    /constraint/,
  );
  assert.deepEqual(uncommitted.calls, ['begin', 'commit', 'rollback']);
  const broken = database({ rollback: 'connection lost' });
  await assert.rejects(
    broken.db.transaction().execute(() => Promise.reject(new Error('no stock'))),
    /connection lost/,
  );
};
