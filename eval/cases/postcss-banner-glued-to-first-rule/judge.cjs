module.exports = (load, assert) => {
  const postcss = load();
  const edit = (css, change) => {
    const root = postcss.parse(css);
    change(root);
    return root.toString();
  };
  assert.equal(edit('.card {}\n\n.list {}\n', (root) => root.first.before(postcss.comment({ text: 'generated' }))), '/* generated */\n\n.card {}\n\n.list {}\n');
  assert.equal(edit('a {}\nb {}', (root) => root.first.before({ selector: 'i' })), 'i {}\na {}\nb {}');
  assert.equal(edit('a {}\n\nb {}', (root) => root.insertBefore(root.first, { selector: 'i' })), 'i {}\n\na {}\n\nb {}');
  assert.equal(edit('a {}\nb {}', (root) => root.first.cloneBefore({ selector: 'i' })), 'i {}\na {}\nb {}');
  assert.equal(edit('a {}\nb {}', (root) => root.insertBefore(0, { selector: 'i' })), 'i {}\na {}\nb {}');
  const plugin = { postcssPlugin: 'lead', Rule: (rule) => { if (rule.selector === 'a' && !rule.prev()) rule.before({ selector: 'i' }); } };
  assert.equal(postcss([plugin]).process('a {}\nb {}', { from: undefined }).css, 'i {}\na {}\nb {}');
  assert.equal(edit('a {}\nb {}\n\n\nc {}', (root) => root.last.before({ selector: 'i' })), 'a {}\nb {}\n\n\ni {}\n\n\nc {}');
  assert.equal(edit('a{}b{}c{}', (root) => root.insertBefore(root.last, root.first)), 'b{}a{}c{}');
};
