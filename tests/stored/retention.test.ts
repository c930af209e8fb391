import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { newRunId } from '../../orchestrator/bundle/run-id.ts';
import { idOf, Ledger } from '../../orchestrator/delivery/ledger.ts';
import { AuditTrail } from '../../orchestrator/service/audit.ts';
import { Retention } from '../../orchestrator/service/retention.ts';
import { RunIndex } from '../../orchestrator/service/runs/run-index.ts';
import { request } from '../bundle/samples.ts';
import { serve } from '../service/support.ts';
import { ROOT, scratch, write } from '../support/repository.ts';
import { eventually } from '../support/server.ts';
import { askApproval, BRANCH } from './support.ts';

const DAY = 24 * 3_600_000;
const STORED = path.join(ROOT, 'tests/fixtures/stored/1/artifacts');

/** Copies of a finished run, so many days old. */
function homeWith(...ages: number[]) {
  const home = scratch();
  const ids = ages.map((age) => newRunId(new Date(Date.now() - age * DAY)));
  for (const id of ids)
    fs.cpSync(path.join(STORED, fs.readdirSync(STORED)[0]), path.join(home, 'artifacts', id), { recursive: true });
  async function sweep(keep) {
    const parts = { home, keep, index: new RunIndex(home), ledger: new Ledger(home), audit: new AuditTrail(home) };
    await new Retention({ ...parts, log: () => undefined }).sweep();
    return fs.readdirSync(path.join(home, 'artifacts')).sort();
  }
  return { home, ids, sweep };
}

test('age spares a run that is unfinished, damaged, awaits approval or has an open pull request', async () => {
  const { home, ids, sweep } = homeWith(50, 49, 48, 47, 46, 29);
  const [old, damaged, awaited, delivered, declined, young] = ids;
  const unfinished = newRunId(new Date(Date.now() - 40 * DAY));
  Bundle.create(home, { ...request(), runId: unfinished });
  write(home, { [`artifacts/${damaged}/07-review.json`]: '{}', [`artifacts/${old}.chat/1.json`]: '{}' });
  const ledger = new Ledger(home);
  const move = (proposal, state) => ledger.append({ type: 'moved', id: idOf(proposal), by: 'ada', state, stop: null });
  askApproval(home, awaited);
  move(askApproval(home, declined), 'declined');
  const where = { server: 'github.example', repository: 'a/b', baseBranch: 'main' };
  const pull = askApproval(home, delivered, {
    ...BRANCH,
    ...where,
    kind: 'pull-request',
    previous: null,
    issue: null,
    issueEdited: false,
  });
  for (const state of ['approved', 'done']) move(pull, state);

  expect(await sweep({})).toHaveLength(8);
  expect(await sweep({ days: 30 })).toEqual([damaged, awaited, delivered, unfinished, young]);
  expect(new AuditTrail(home).read({}).entries).toMatchObject(
    [declined, old].map((runId) => ({ runId, actor: 'retention', action: 'run.delete', detail: 'age' })),
  );
});

test("size deletes the oldest until the rest fit, and never today's", async () => {
  const { home, ids, sweep } = homeWith(4, 3, 2, 0.5);
  for (const id of ids) write(home, { [`artifacts/${id}.chat/large`]: Buffer.alloc(2 ** 22, id) });
  const runs = async (megabytes) => (await sweep({ gigabytes: megabytes / 1024 })).filter((name) => ids.includes(name));
  expect(await runs(10)).toEqual(ids.slice(2));
  expect(await runs(1)).toEqual(ids.slice(3));
});

test('a server deletes when it is told to', async () => {
  const { home, ids } = homeWith(9, 1);
  const { api, output } = await serve(undefined, ['--keep-days', '7'], { home });
  await eventually(output).toContain('run.deleted');
  expect((await api('/runs')).json.runs).toMatchObject([{ runId: ids[1] }]);
});
