import { expect, test } from 'vitest';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { pathDoubts } from '../../orchestrator/proof/security/paths.ts';
import { Text } from '../../orchestrator/text/text.ts';

const HEADS = {
  ts: "import cp, { exec, spawn } from 'node:child_process';\nimport axios from 'axios';\n",
  js: "const { execSync: sh } = require('child_process');\n",
  py: 'import os, shlex, sys, requests, subprocess as sp\nfrom flask import request\n',
  go: 'package a\n',
};
const codeOf = (kind, body, file = `src/a.${kind}`) =>
  parseSource(file, `${HEADS[kind]}${body}\n`) ?? new Text(file, `${HEADS[kind]}${body}\n`);
const change = (kind, before, after, file?) => ({
  file: file ?? `src/a.${kind}`,
  before: codeOf(kind, before, file),
  after: codeOf(kind, after, file),
});
const doubtsOf = async (...changes) => (await pathDoubts(changes)).join('\n');
const go = (parameters, body) => `func F(${parameters}) error {\n\t${body}\n}`;

test.each([
  ['js', 'exports.log = (ref) => sh(`git log ${ref}`);', 'a shell: `ref` reaches `sh` at src/a.js:2'],
  [
    'ts',
    "app.get('/', (req) => { const { dir } = req.query; let c = 'ls '; c += dir as string; cp.exec(c); });",
    '`req.query.dir`',
  ],
  [
    'ts',
    'const run = promisify(exec); export const f = (all) => all.forEach((one) => run(one));',
    '`all` reaches `run`',
  ],
  ['ts', "export const f = (a) => spawn('ls', [a], { shell: true });", 'a shell'],
  ['ts', "export const f = (a) => spawn('sh', ['-c', 'ls ' + a]);", 'a shell'],
  ['js', 'eval(process.argv[2]);', 'eval: `process.argv[2]`'],
  ['ts', "export const f = (rule) => new Function('x', `return ${rule}`);", 'eval'],
  [
    'ts',
    "export function f(n) { const w = []; w.push(`n = '${n}'`); return store.all('SELECT * FROM t WHERE ' + w.join()); }",
    'SQL: `n`',
  ],
  ['ts', 'export const f = (req) => db.query(req.body.sql);', 'SQL: `req.body.sql`'],
  ['ts', 'export const f = (req) => fetch(new URL(req.query.to));', 'the network'],
  ['ts', 'const api = axios.create(); export const f = (url) => api.request({ url });', 'the network'],
  ['py', 'def f(ref):\n    sp.run(f"git log {ref}", shell=True)', 'a shell: `ref` reaches `sp.run` at src/a.py:4'],
  [
    'py',
    'def _run(c):\n    os.system(c)\ndef f():\n    _run("ls " + request.args["d"])',
    'a shell: `request.args["d"]`',
  ],
  ['py', 'print(eval(sys.argv[1]))', 'eval'],
  [
    'py',
    'class A:\n    def f(self, n):\n        q = "SELECT * FROM t"\n        q += " WHERE n = %s" % n\n        self.c.execute(q)',
    'SQL: `n`',
  ],
  ['py', 'def f(urls):\n    return [requests.get(url=one) for one in urls]', 'the network: `urls`'],
  ['go', go('ref string', 'line := "git log " + ref\n\treturn exec.Command("sh", "-c", line).Run()'), 'a shell: `ref`'],
  ['go', go('r *http.Request', 'db.QueryContext(ctx, fmt.Sprintf("SELECT %s", r.FormValue("a")))'), 'SQL: `r`'],
  ['go', go('to string', 'http.Get(to)'), 'the network'],
])('a new path is a doubt: %s %s', async (kind, code, said) => {
  expect(await doubtsOf(change(kind, '', code))).toContain(said);
});

test.each([
  ['ts', "const ALL = 'git status'; export const f = (a) => exec(a ? ALL : `${ALL} -s`, { cwd: a });"],
  ['ts', "export const f = (ref) => [spawn('git', ['log', ref]), cp.execFile('sh', ['run.sh', ref])];"],
  ['ts', "function run(c) { exec(c); } export const f = () => run('ls');"],
  ['ts', 'export function f(n, m: number, s) { n = Number(n); exec(`a ${n} ${m} ${quote([s])}`); }'],
  [
    'ts',
    'export const f = (text, q) => [/a/.exec(text), pattern.exec(text), cache.get(q), page.query(q), Promise.all(q)];',
  ],
  [
    'ts',
    "export const f = (n) => [db.query('SELECT $1', [n]), db.query({ text: 'SELECT $1', values: [n] }), db.query(sql`SELECT ${n}`)];",
  ],
  [
    'ts',
    "const BY = { a: 'a' }; export const f = (ids, by) => db.query(`SELECT 1 WHERE id IN (${ids.map(() => '?').join()}) ORDER BY ${BY[by]}`, ids);",
  ],
  ['ts', 'export const f = (body) => fetch(`${process.env.API}/a?b=${encodeURIComponent(body)}`, { body });'],
  ['js', 'const fetch = (key) => table[key]; exports.f = (key) => fetch(key);'],
  [
    'py',
    'def f(ref):\n    sp.run(["git", "log", ref], shell=False)\n    ref = shlex.quote(ref)\n    os.system(f"git log {ref}")',
  ],
  [
    'py',
    'def f(c, ids, n: int):\n    marks = ",".join("?" for _ in ids)\n    c.execute(f"SELECT 1 WHERE id IN ({marks}) LIMIT {n}", ids)',
  ],
  [
    'py',
    'def f(conn, n):\n    conn.execute(select(T).where(T.n == n))\n    return ast.literal_eval(n), model.eval(), requests.post(URL, json=n)',
  ],
  [
    'go',
    go(
      'ref string, n int',
      'exec.Command("git", "log", ref)\n\tdb.Query("SELECT ?", ref)\n\tdb.Exec(fmt.Sprintf("SELECT %d, %d", n, len(ref)))',
    ),
  ],
])('no input reaches it as text: %s %s', async (kind, code) => {
  expect(await doubtsOf(change(kind, '', code))).toBe('');
});

test('a path that the base had is no doubt, wherever it goes, and one more beside it is', async () => {
  const old = 'exports.log = (ref) => sh(`git log ${ref}`);';
  expect(await doubtsOf(change('js', old, `\n${old.replace('git log', 'git log -1')}`))).toBe('');
  expect(await doubtsOf(change('js', old, old.replaceAll('ref', 'name').replace('.log', '.history')))).toBe('');
  expect(await doubtsOf(change('js', old, ''), change('js', '', old, 'src/b.js'))).toBe('');
  const more = 'exports.log = (ref, file) => sh(`git log ${ref} ${file}`);';
  expect(await doubtsOf(change('js', old, more))).toMatch(/shell: `file` reaches `sh` at src\/a\.js:2\.$/);
  const helper = "function run(c) { sh(c); }\nrun('ls');";
  expect(await doubtsOf(change('js', helper, `${helper}\nexports.f = (dir) => run('ls ' + dir);`))).toContain('`dir`');
});
