module.exports = (load, assert) => {
  const { parseURL } = load('dist/index.mjs');
  assert.equal(parseURL('https://example.invalid/img/h:20/a.png').pathname, '/img/h:20/a.png');
  assert.equal(parseURL('http://example.invalid/Q:all').pathname, '/Q:all');
  assert.equal(parseURL('//example.invalid/c:/x').pathname, '/c:/x');
  assert.equal(parseURL('https://example.invalid/?next=/a:b').search, '?next=/a:b');
  assert.equal(parseURL('file:///C:/work/a.txt').pathname, 'C:/work/a.txt');
};
