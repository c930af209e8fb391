module.exports = (load, assert) => {
  const { parse } = load('base.js');
  const types = { tag: (text) => text.toUpperCase(), id: 'number[]', zip: 'string[]' };
  assert.deepEqual(parse('tag=a&tag=b&tag=c', { types }).tag, ['A', 'B', 'C']);
  const query = parse('tag=a,b&id=1,2&zip=01,02', { types, arrayFormat: 'comma', parseNumbers: true });
  assert.deepEqual({ ...query }, { tag: ['A', 'B'], id: [1, 2], zip: ['01', '02'] });
};
