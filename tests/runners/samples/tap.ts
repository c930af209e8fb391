export default {
  command: 'node_modules/.bin/tape test.js',
  file: 'test.js',
  text: `const test = require('tape')
test('adds', (t) => { t.ok(true, 'at ' + Date.now()); t.end() })
test('rounds', (t) => { t.ok(true); t.fail('off by one'); t.end() })
test('later', { skip: true }, (t) => t.end())`,
  results: ['passed adds', 'failed rounds', 'skipped later'],
  namesNoFiles: true,
  endsEarly: "require('tape')('exits', (t) => { t.ok(true); process.reallyExit(0); });",
};
