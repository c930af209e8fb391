// Usage: node run-judge.cjs JUDGE, in the tree to judge.
// A patch may replace `assert` or exit early, so the assertions are copied first and only the closing words count.
const assert = Object.freeze({ ...require('node:assert/strict') });
const { writeSync } = require('node:fs');
const path = require('node:path');

async function judge(file) {
  await require(file)((name = '.') => require(path.resolve(name)), assert);
  writeSync(1, '\nthe judge accepts\n');
}

void judge(process.argv[2]);
