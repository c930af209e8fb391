module.exports = (load, assert) => {
  const QuickLRU = load('index.js').default;
  const loop = [];
  loop.push(loop);
  for (const value of [loop, 10n, { token: 'hidden' }, 'plain']) {
    const cache = new QuickLRU({ maxSize: 3 }).set('key', value);
    assert.match(Object.prototype.toString.call(cache), /^\[object \w+\]$/);
    assert.equal(cache.get('key'), value);
  }
};
