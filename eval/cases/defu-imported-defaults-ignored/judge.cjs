module.exports = async (load, assert) => {
  const { defu } = load('dist/defu.mjs');
  const limits = await import('data:text/javascript,export const size = 5; export const depth = 2;');
  assert.deepEqual(defu({ size: 9 }, limits), { depth: 2, size: 9 });
  assert.deepEqual(defu({ limits: { size: 9 } }, { limits }), { limits: { depth: 2, size: 9 } });
  assert.deepEqual(defu({ limits }, { limits: { age: 1 } }), { limits: { age: 1, depth: 2, size: 5 } });
  assert.equal(defu({ codec: JSON }, { codec: { name: 'none' } }).codec, JSON);
  const map = new Map();
  assert.equal(defu({ map }, { map: { a: 1 } }).map, map);
};
