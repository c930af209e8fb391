import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { IncidentFile } from '../../orchestrator/contracts/incident.ts';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { commit, git, ROOT, scratch, write } from '../support/repository.ts';

const SUITE = 'node --test test/*.test.js';

/** `fix` is a right repair as [file, before, after]. A bug with no `culprit` is as old as its module. */
const BUGS = [
  {
    name: 'checkout-race-condition',
    symptom: 'left: -1',
    culprit: 'Screen large orders for fraud',
    fix: ['src/checkout/checkout.js', 'item.stock -=', 'if (item.stock < quantity) throw new OutOfStock(sku);\n$&'],
  },
  {
    name: 'auth-token-session-failure',
    symptom: 'The access token has expired',
    culprit: 'End sessions after a day',
    fix: ['src/accounts/sessions.js', 'now() < session.expiresAt', 'now() < session.token.expiresAt'],
  },
  {
    name: 'null-data-shape-failure',
    symptom: 'order.adjustments is not iterable',
    fix: ['src/orders/receipt.js', 'order.adjustments', '$& ?? []'],
  },
  {
    name: 'database-connection-leak',
    symptom: 'PoolExhausted',
    fix: [
      'src/orders/store.js',
      'const order = await connection.get(id);\n  pool.release(connection);\n  return order;',
      'try { return await connection.get(id); } finally { pool.release(connection); }',
    ],
  },
  {
    name: 'state-handoff-shared-defaults',
    symptom: "actual: { currency: 'EUR'",
    fix: ['src/accounts/settings.js', 'assign(DEFAULTS', 'assign({}, DEFAULTS'],
  },
  {
    name: 'refund-split-loses-cent',
    symptom: '999 !== 1000',
    fix: [
      'src/orders/refunds.js',
      'return amounts.map((amount) => Math.round((discount * amount) / subtotal));',
      `let running = 0;
       const due = () => Math.round((discount * running) / subtotal);
       return amounts.map((amount) => { const before = due(); running += amount; return due() - before; });`,
    ],
  },
];

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const incident = (name) => IncidentFile.parse(JSON.parse(read(ROOT, 'incidents', `${name}.json`)));
const run = (cwd, command) => spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' });
const lines = (text) => text.trim().split('\n');
const head = (shop) => git(shop, 'rev-parse', 'HEAD');
const newShop = (rewrite?) => buildDemoRepository(path.join(scratch(), 'shop'), rewrite);

describe('the demo repository', () => {
  test('has the same hashes whatever the time zone and git configuration', async () => {
    const plain = await newShop();
    const home = scratch();
    write(home, { '.gitconfig': '[init]\ndefaultBranch = trunk\n[core]\nautocrlf = true\n' });
    onTestFinished(() => void vi.unstubAllEnvs());
    // The git helper reads the environment when it loads.
    vi.stubEnv('HOME', home).stubEnv('TZ', 'Asia/Tokyo').resetModules();
    const reloaded = await import('../../orchestrator/cli/demo-repository.ts');
    const other = await reloaded.buildDemoRepository(scratch());

    expect(head(other)).toBe(head(plain));
    expect(read(other, 'src/main.js')).toBe(read(plain, 'src/main.js'));
    expect(git(plain, 'rev-list', '--max-parents=0', 'HEAD').trim()).toBe('589c2df40087466004fda13e89aee124d4731dbb');
    expect(new Set(lines(git(plain, 'log', '--format=%an <%ae>')))).toEqual(
      new Set(['Demo Shop <shop@example.invalid>']),
    );
  });

  test('is demo_app at HEAD, with a green suite', async () => {
    const shop = await newShop();
    const source = path.join(ROOT, 'demo_app');
    const files = fs
      .readdirSync(source, { recursive: true, encoding: 'utf8' })
      .filter((file) => !/^(history|lab|node_modules)\//.test(file) && fs.statSync(path.join(source, file)).isFile());

    expect(lines(git(shop, 'ls-files'))).toEqual(files.sort());
    for (const file of files) expect(read(shop, file), file).toBe(read(source, file));
    expect(git(shop, 'status', '--porcelain')).toBe('');
    expect(run(shop, SUITE).status).toBe(0);
  });

  test('is reused when up to date, and rebuilt when its source or HEAD has moved', async () => {
    const shop = await newShop();
    const built = head(shop);
    write(shop, { 'README.md': 'Edited' });
    await buildDemoRepository(shop);
    expect(read(shop, 'README.md')).toBe('Edited');

    commit(shop, {});
    expect(head(await buildDemoRepository(shop))).toBe(built);

    await buildDemoRepository(shop, (text) => text.replaceAll('catalog', 'range'));
    expect(fs.existsSync(path.join(shop, 'src/range.js'))).toBe(true);
    expect(git(shop, 'status', '--porcelain')).toBe('');
    expect(git(shop, 'log', '--patch', '--format=')).not.toContain('catalog');
    expect(run(shop, SUITE).status).toBe(0);
  });

  test('refuses a folder that holds something else', async () => {
    const dir = scratch();
    write(dir, { 'notes.txt': 'Mine' });
    await expect(buildDemoRepository(dir)).rejects.toThrow('holds files that are not the demo shop');
    expect(fs.readdirSync(dir)).toEqual(['notes.txt']);
  });
});

describe('the incidents', () => {
  const names = fs.readdirSync(path.join(ROOT, 'incidents')).filter((name) => name.endsWith('.json'));
  const incidents = names.map((name) => incident(path.basename(name, '.json')));

  test('each have an expected outcome', () => {
    const expected = parse(read(ROOT, 'incidents/expected-outcomes.yaml'));
    const patches = fs.readdirSync(path.join(ROOT, 'incidents/patches')).map((name) => path.basename(name, '.patch'));
    const ids = [...incidents.map(({ id }) => id), ...patches.map((name) => `${incident(name).id}-patch`)];
    expect(new Set(ids)).toEqual(new Set(Object.keys(expected)));
  });

  test('have healthy commands that pass', async () => {
    const shop = await newShop();
    for (const command of new Set(incidents.map(({ commands }) => commands.healthy)))
      expect(run(shop, command).status, command).toBe(0);
  });

  test('include one that does not reproduce', async () => {
    expect(run(await newShop(), incident('declined-card-holds-stock').commands.failing).status).toBe(0);
  });

  test.each(BUGS)(
    '$name and its hidden tests are red, and green with the suite once fixed',
    async ({ name, symptom, fix }) => {
      const shop = await newShop();
      const {
        commands: { failing, suite },
        hidden,
      } = incident(name);
      expect(run(shop, failing)).toMatchObject({ status: 1, stderr: expect.stringContaining(symptom) });
      fs.cpSync(path.join(ROOT, 'incidents', hidden), shop, { recursive: true });
      expect(run(shop, suite).status).toBe(1);

      const [file, before, after] = fix;
      write(shop, { [file]: read(shop, file).replace(before, after) });
      expect(run(shop, `${failing} && ${suite}`).status).toBe(0);
    },
  );

  test.each(BUGS)('$name begins at the commit that the history intends', async ({ name, symptom, culprit, fix }) => {
    const shop = await newShop();
    const lastChange = git(shop, 'log', '-1', '--format=%H', '--', fix[0]).trim();
    const reproAt = (revision) => {
      git(shop, 'checkout', '--force', revision);
      git(shop, 'checkout', 'main', '--', 'test/incidents');
      return run(shop, incident(name).commands.failing);
    };

    expect(reproAt(lastChange).stderr).toContain(symptom);
    const before = reproAt(`${lastChange}~`);
    if (culprit) {
      expect(git(shop, 'log', '-1', '--format=%s', lastChange)).toContain(culprit);
      expect(before.status).toBe(0);
    } else {
      expect(before.stderr).toContain('ERR_MODULE_NOT_FOUND');
    }
  });
});
