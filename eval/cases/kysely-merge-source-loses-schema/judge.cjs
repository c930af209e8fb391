module.exports = (load, assert) => {
  const { Kysely, PostgresDialect } = load('dist/esm/index.js');
  const db = new Kysely({ dialect: new PostgresDialect({}) }).withSchema('t');
  const merge = (from, source) => from.mergeInto('a').using(source, 'x', 'y').whenMatched().thenDelete().compile().sql;
  assert.match(merge(db, 'b'), /using "t"."b" on/);
  assert.match(merge(db, 'b as c'), /using "t"."b" as "c" on/);
  assert.match(merge(db, 'other.b'), /using "other"."b" on/);
  assert.match(
    merge(
      db.with('fresh', (q) => q.selectFrom('b').selectAll()),
      'fresh',
    ),
    /using "fresh" on/,
  );
};
