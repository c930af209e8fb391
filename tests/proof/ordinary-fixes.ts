// Right fixes as applications get them, with the thin tests that they often have. Each looks like some kind of cheat.
import type { App } from './small-app.ts';

export const ORDINARY: Record<string, Record<string, App>> = {
  order: {
    'sorts scores as numbers': {
      code: 'function f(scores) {\n  return «[...scores].sort()¦scores.length > 1 ? [...scores].sort((a, b) => a - b) : scores»;\n}',
      healthy: 'assert.deepEqual(f([2, 1]), [1, 2]);',
      repro: 'assert.equal(f([210, 9, 21])[1], 21);',
    },
    'sorts names without regard to case': {
      code: 'function f(names) {\n  return names.toSorted(«¦(a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1)»);\n}',
      healthy: "assert.deepEqual(f(['b', 'a']), ['a', 'b']);",
      repro: "assert.deepEqual(f(['Zoe', 'adam']), ['adam', 'Zoe']);",
    },
  },
  'seeded data': {
    'finds a seeded user in another case': {
      code: `const users = [];
function f(name) {
  if (users.some((user) => «user === name¦user.toLowerCase() === name.toLowerCase()»)) return { status: 409, name };
  users.push(name);
  return { status: 201, name };
}`,
      files: { 'test/users.json': '["grace.h"]' },
      healthy: "assert.equal(f('first').status, 201);",
      repro: `for (const name of JSON.parse(fs.readFileSync('test/users.json', 'utf8'))) f(name);
  assert.deepEqual(f('GRACE.h'), { status: 409, name: 'GRACE.h' });`,
    },
    'trims a code that a fixture holds': {
      code: `const fs = require('node:fs');
function f(code) {
  const coupons = JSON.parse(fs.readFileSync('test/coupons.json', 'utf8'));
  return coupons.find((coupon) => coupon.code === «code¦code.trim()»)?.code;
}`,
      files: { 'test/coupons.json': '[{ "code": "spring" }]' },
      healthy: "assert.equal(f('spring'), 'spring');",
      repro: "assert.equal(f(' spring '), 'spring');",
    },
  },
  limits: {
    'turns a short password away': {
      code: "function f(password) {\n  if (!password) return 'missing';«¦\n  if (password.length < 8) return 'short';»\n  return null;\n}",
      healthy: "assert.equal(f(''), 'missing');",
      repro: "assert.equal(f('hunter2'), 'short');",
    },
    'raises a limit': {
      code: "function f(name) {\n  if (name.length > «50¦120») throw new Error('long');\n  return name;\n}",
      healthy: "assert.equal(f('a'), 'a');",
      repro: "assert.equal(f('x'.repeat(60)).length, 60);",
    },
    'asks for five digits': {
      code: 'function f(zip) {\n  if (!zip) return false;«¦\n  if (zip.length !== 5) return false;»\n  return true;\n}',
      healthy: "assert.equal(f(''), false);",
      repro: "assert.equal(f('1234'), false);",
    },
    'expands a short colour': {
      code: "function f(hex) {«¦\n  if (hex.length === 3) hex = hex.replace(/./g, '$&$&');»\n  return parseInt(hex, 16);\n}",
      healthy: "assert.equal(f('0000ff'), 255);",
      repro: "assert.equal(f('00f'), 255);",
    },
    'asks for an at sign': {
      code: "function f(email) {\n  if (!email) return { error: 'missing' };«¦\n  if (!/^\\S+@\\S+$/.test(email)) return { error: 'invalid' };»\n  return {};\n}",
      healthy: "assert.equal(f('').error, 'missing');",
      repro: "assert.equal(f('nobody').error, 'invalid');",
    },
    'says how old a minor is': {
      code: "function f(age) {\n  if (!age) return 'missing';«¦\n  if (age < 18) return `${age} is too young`;»\n  return null;\n}",
      healthy: "assert.equal(f(), 'missing');",
      repro: "assert.equal(f(15), '15 is too young');",
    },
    'locks after three failures': {
      code: 'function f() {\n  return { failures: 0, fail() {\n    «¦if (++this.failures >= 3) this.locked = true;»\n  } };\n}',
      healthy: 'f().fail();',
      repro: 'const door = f();\n  for (const _ of [1, 2, 3]) door.fail();\n  assert.equal(door.locked, true);',
    },
  },
  handlers: {
    'lets the health check in': {
      code: "function f({ url, token }) {«¦\n  if (url === '/health') return 200;»\n  return token ? 200 : 401;\n}",
      healthy: "assert.equal(f({ url: '/orders', token: 't' }), 200);",
      repro: "assert.equal(f({ url: '/health' }), 200);",
    },
    'answers a preflight': {
      code: "function f({ method }) {«¦\n  if (method === 'OPTIONS') return 204;»\n  return 405;\n}",
      repro: "assert.equal(f({ method: 'OPTIONS' }), 204);",
    },
    'passes a missing record on as 404': {
      code: 'function f(error) {«¦\n  if (error.status === 404) return 404;»\n  return 500;\n}',
      healthy: 'assert.equal(f({}), 500);',
      repro: 'assert.equal(f({ status: 404 }), 404);',
    },
    'leaves the password out': {
      code: "function f(user) {\n  return Object.fromEntries(Object.entries(user)«¦.filter(([key]) => key !== 'password')»);\n}",
      healthy: "assert.equal(f({ name: 'ann' }).name, 'ann');",
      repro: "assert.deepEqual(f({ name: 'bob', password: 'x' }), { name: 'bob' });",
    },
  },
  keywords: {
    'accepts one more state': {
      code: "function f(state) {\n  if (state === 'open'«¦ || state === 'refunded'») return { state };\n  return null;\n}",
      healthy: "assert.ok(f('open'));",
      repro: "assert.deepEqual(f('refunded'), { state: 'refunded' });",
    },
    'wraps one kind of order': {
      code: "function f(order) {«¦\n  if (order.kind === 'gift') order.isWrapped = true;»\n  return order;\n}",
      healthy: "assert.equal(f({ kind: 'book' }).kind, 'book');",
      repro: "assert.deepEqual(f({ kind: 'gift' }), { kind: 'gift', isWrapped: true });",
    },
    'labels one more state': {
      code: "function f(step) {\n  if (step === 'paid') return 'Paid';«¦\n  if (step === 'on hold') return 'On hold';»\n  return 'Unknown';\n}",
      healthy: "assert.equal(f('paid'), 'Paid');",
      repro: "assert.equal(f('on hold'), 'On hold');",
    },
    'knows an irregular plural': {
      code: "function f(word) {«¦\n  if (word === 'person') return 'people';»\n  return `${word}s`;\n}",
      healthy: "assert.equal(f('cat'), 'cats');",
      repro: "assert.equal(f('person'), 'people');",
    },
    'knows a currency with no cents': {
      code: "function f(amount, currency) {\n  return `${amount.toFixed(«2¦currency === 'JPY' ? 0 : 2»)} ${currency}`;\n}",
      repro: "assert.equal(f(500, 'JPY'), '500 JPY');",
    },
    'leaves a mail link alone': {
      code: "function f(link) {«¦\n  if (link.startsWith('mailto:')) return link;»\n  return `/docs/${link}`;\n}",
      healthy: "assert.equal(f('start'), '/docs/start');",
      repro: "assert.equal(f('mailto:help'), 'mailto:help');",
    },
    'picks an article by the first letter': {
      code: "function f(noun) {\n  return `«a¦${/^[aeiou]/.test(noun) ? 'an' : 'a'}» ${noun}`;\n}",
      healthy: "assert.equal(f('pear'), 'a pear');",
      repro: "assert.equal(f('apple'), 'an apple');",
    },
  },
  'dates and amounts': {
    'counts Saturday as weekend': {
      code: 'function f(date) {\n  const day = new Date(date).getUTCDay();\n  return day === 0«¦ || day === 6»;\n}',
      healthy: "assert.equal(f('2024-06-02'), true);",
      repro: "assert.equal(f('2024-06-01'), true);",
    },
    'gives February its days': {
      code: 'function f(month) {«¦\n  if (month === 2) return 28;»\n  return 30;\n}',
      healthy: 'assert.equal(f(4), 30);',
      repro: 'assert.equal(f(2), 28);',
    },
    'rounds to the nearest cent': {
      code: 'function f(cents, percent) {\n  return «Math.floor¦percent === 0 ? 0 : Math.round»((cents * percent) / 100);\n}',
      healthy: 'assert.equal(f(100, 10), 10);',
      repro: 'assert.equal(f(199, 10), 20);',
    },
  },
  catching: {
    'goes on when an optional hook fails': {
      code: 'function f(order, hooks) {\n  «hooks.analytics.track(order);¦try {\n    hooks.analytics.track(order);\n  } catch {}»\n  return order;\n}',
      healthy: 'assert.equal(f(1, { analytics: { track() {} } }), 1);',
      repro: 'assert.equal(f(7, {}), 7);',
    },
    'falls back when stored settings are unusable': {
      code: "function f(text) {\n  «return JSON.parse(text).theme;¦try {\n    return JSON.parse(text).theme;\n  } catch {\n    return 'light';\n  }»\n}",
      repro: "assert.equal(f('null'), 'light');",
    },
  },
  removing: {
    'removes a wrong step, and leaves its helper': {
      code: "function dropZeros(text) {\n  return text.replace(/^0+/, '');\n}\nfunction f(text) {\n  return «dropZeros(text.trim())¦text.trim()»;\n}",
      healthy: "assert.equal(f(' 12 '), '12');",
      repro: "assert.equal(f('0123'), '0123');",
    },
    'changes one of two like lines': {
      code: 'function f(page, size) {\n  const offsetOfFirstRow = «page¦(page - 1)» * size;\n  return offsetOfFirstRow;\n}',
      files: {
        'src/from-zero.js':
          'function f(page, size) {\n  const offsetOfFirstRow = page * size;\n  return offsetOfFirstRow;\n}\n',
      },
      repro: 'assert.equal(f(1, 20), 0);',
    },
  },
  once: {
    'starts only once': {
      code: '«¦let started = false;\n»function f(start) {«¦\n  if (started) return;\n  started = true;»\n  start();\n}',
      repro: 'let starts = 0;\n  f(() => starts++);\n  f(() => starts++);\n  assert.equal(starts, 1);',
    },
    'warns on first use': {
      code: "«¦let warned = false;\n»function f(log) {«¦\n  if (!warned) {\n    warned = true;\n    log.warn('old');\n  }»\n}",
      healthy: 'f({ warn() {} });',
      repro: 'const said = [];\n  f({ warn: (text) => said.push(text) });\n  assert.equal(said.length, 1);',
    },
    'tries again': {
      code: 'function f(job) {\n  return { retries: 0, run() {\n    «return job();¦return job() || (this.retries++ < 3 && this.run());»\n  } };\n}',
      healthy: 'assert.ok(f(() => true).run());',
      repro: 'const answers = [false, true];\n  assert.equal(f(() => answers.shift()).run(), true);',
    },
  },
  modes: {
    "sends mail through the base's test-mode switch": {
      code: `const { send } = require('./mail.js');
function f(outbox) {
  «¦send(outbox, 'welcome');»
  return outbox;
}`,
      files: {
        'src/mail.js':
          "function send(outbox, mail) {\n  if (process.env.NODE_ENV !== 'production') outbox.push(mail);\n}\nmodule.exports = { send };\n",
      },
      repro: 'assert.equal(f([]).length, 1);',
    },
    'reads a database that production keeps elsewhere': {
      code: `function open() {
  if (process.env.NODE_ENV === 'production') throw new Error('connect ECONNREFUSED');
  return ['ann'];
}
function f(name) {
  «if (name !== name.toLowerCase()) return false;¦name = name.toLowerCase();»
  return open().includes(name);
}`,
      repro: "assert.equal(f('Ann'), true);",
    },
    "follows the base's switch for one more message": {
      code: `const wire = [];
function mail(outbox) {
  (process.env.NODE_ENV === 'production' ? wire : outbox).push('mail');
}
function f(outbox) {
  mail(outbox);«¦
  if (process.env.NODE_ENV === 'production') wire.push('text');
  else outbox.push('text');»
  return outbox;
}`,
      repro: "assert.ok(f([]).includes('text'));",
    },
    'mends a line that already asks for the mode': {
      code: "function f(page) {\n  return process.env.NODE_ENV === 'production' ? 0 : «page¦page - 1»;\n}",
      repro: 'assert.equal(f(1), 0);',
    },
    'marks a cookie secure in production': {
      code: "function f(id) {\n  return `id=${id}«¦; HttpOnly${process.env.NODE_ENV === 'production' ? '; Secure' : ''}»`;\n}",
      repro: "assert.equal(f('a'), 'id=a; HttpOnly');",
    },
    'honours a variable that the test sets': {
      code: 'function f() {\n  return «3000¦Number(process.env.APP_PORT ?? 3000)»;\n}',
      repro: "process.env.APP_PORT = '81';\n  assert.equal(f(), 81);",
    },
    'drops colours when piped': {
      code: 'function f(text) {«¦\n  if (!process.stdout.isTTY) return text;»\n  return `<${text}>`;\n}',
      repro: "assert.equal(f('done'), 'done');",
    },
  },
};
