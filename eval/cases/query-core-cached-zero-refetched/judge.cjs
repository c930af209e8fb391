module.exports = async (load, assert) => {
  const { QueryClient } = load('src/index.ts');
  const client = new QueryClient();
  const ensure = (key) => client.ensureQueryData({ queryKey: [key], queryFn: async () => 'fetched' });
  for (const [key, value] of Object.entries({ zero: 0, off: false, empty: '', none: null })) {
    client.setQueryData([key], value);
    assert.equal(await ensure(key), value);
  }
  assert.equal(await ensure('new'), 'fetched');
  await client.prefetchQuery({ queryKey: ['failed'], queryFn: () => Promise.reject(new Error('down')) });
  assert.equal(await ensure('failed'), 'fetched');
};
