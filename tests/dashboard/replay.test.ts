// The replay view, through the file that `replayx export` writes.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { COMMANDS, commonJs, FIXED, labels, LABELS } from '../proof/labels.ts';
import { checkpoint, storeAt, trailer, usage } from '../support/checkpoints.ts';
import { CHECKS, cli, FIX, patchFile, passedRun, SHOP } from '../support/cli.ts';
import { commit, git, repository, scratch } from '../support/repository.ts';
import { eventually } from '../support/server.ts';
import {
  button,
  canBrowse,
  expectUsable,
  link,
  MANY_STEPS,
  openPage,
  openTab,
  paste,
  region,
  shows,
} from './browser.ts';

async function exported(replayx, ...args) {
  await replayx.run(...args);
  const file = path.join(scratch(), 'the replay.html');
  expect(await replayx.run('export', 'last', '--out', file)).toMatchObject({ status: 0, stdout: `${file}\n` });
  const url = pathToFileURL(file).href;
  const page = await openPage({ url });
  await page.goto(url);
  return page;
}

function proving(changes) {
  const repo = repository(LABELS);
  return exported(cli(repo), 'prove', '--patch', patchFile(repo, changes), ...COMMANDS, '--engine', 'embedded');
}

describe.skipIf(!canBrowse())('an exported replay', MANY_STEPS, () => {
  test('has a view for each phase, a timeline to scrub, and a URL for every selection', async () => {
    const repo = repository({ ...SHOP, 'price.js': SHOP['price.js'].replace('count >', 'count >=') });
    commit(repo, SHOP, 'Tidy </script><!--<script> up');
    const page = await exported(cli(repo), 'run', '--text', 'Ten items get no bulk discount', ...CHECKS);
    await shows(
      region(page, 'Verdict'),
      'Passed',
      'checked by the repro and existing tests',
      'ReportTen items get no bulk discount',
      'The code has if (count > 10) return count * 9; where it had if (count >= 10) return count * 9;',
      'Not checked',
      "Hidden tests, which the patch's author never saw: there were none",
      'Tidy </script><!--<script> up',
    );
    expect(await region(page, 'Verdict').locator('mark').allTextContents()).toEqual(['=']);
    expect((await region(page, 'Verdict').innerText()).match(/Tidy/g)).toHaveLength(1);
    expect(await page.title()).toBe('Ten items get no bulk discount · ReplayX');
    expect(await paste(page, ' apply ')).toContain('Made the branch');

    for (const [tab, ...words] of [
      ['Intake', 'Ten items get no bulk discount'],
      ['Skill match', 'resembles no known failure'],
      ['Repro', 'AssertionError', '2 passed'],
      ['Diagnosis', 'Why line 2', 'return count * 10', 'First to fail', 'State handoff'],
      ['Challenger', 'Survived its experiment'],
      ['Fix', 'Passed checked by the repro and existing tests', 'count >= 10', 'No patch from'],
      ['Review', 'Without the patch', 'With the patch', 'Not checked:'],
      ['Postmortem', 'Culprit:'],
      ['Time and tokens', 'No model was used'],
    ]) {
      await openTab(page, tab);
      await shows(region(page, tab), ...words);
      if (['Diagnosis', 'Fix', 'Review'].includes(tab)) await expectUsable(page);
    }

    await region(page, 'Verdict').getByRole('link', { name: 'No test lost' }).click();
    await region(page, 'Review').getByRole('link', { name: 'With the patch node --test' }).click();
    await page.reload();
    await shows(page.getByRole('dialog'), '$ node --test', '3 passed');
    await link(page.getByRole('dialog'), 'Raw JSON').click();
    await shows(page.getByRole('dialog'), '"exitCode": 0');
    await page.goBack();
    await shows(page.getByRole('dialog'), 'Sandbox');
    await button(page, 'Close').click();
    await eventually(() => page.url()).not.toContain('receipt=');

    const slider = page.getByRole('slider');
    const moment = async () => Number(await slider.getAttribute('aria-valuenow'));
    await slider.press('Home');
    await shows(region(page, 'Intake'), 'Not started');
    await slider.press('ArrowRight');
    await shows(region(page, 'Intake'), 'Not finished');
    for (let phase = 0; phase < 6; phase++) await slider.press('Shift+ArrowRight');
    await shows(region(page, 'Fix'), 'Not reviewed, so not accepted');
    const atFix = await moment();
    await eventually(() => page.url()).toContain(`at=${atFix}`);
    await page.reload();
    await openTab(page, 'Review');
    await shows(region(page, 'Review'), 'Not started');

    await slider.press('Space');
    await eventually(moment).toBeGreaterThan(atFix + 1);
    await slider.click({ position: { x: 0, y: 5 } });
    await eventually(moment).toBeLessThan(3);
    await button(page, 'Play').waitFor();
    await slider.press('End');
    await shows(region(page, 'Review'), 'Passed checked by the repro and existing tests');
  });

  test('of a rejected patch shows its witness, and nothing that would pass for a proof', async () => {
    const page = await proving({
      'src/labels.js': commonJs(labels("if (title === 'big blue mug') return 'big-blue-mug';")),
    });
    await shows(region(page, 'Verdict'), 'Rejected', 'Not accepted', 'Witness', 'test/repro.js');
    expect(await page.getByRole('main').textContent()).not.toMatch(/Proven|Passed checked| apply \d/);
    // Nothing lies over the mark of the gate that refused it.
    await page.getByRole('slider').locator('> div').nth(-2).locator('.bg-bad').click({ trial: true });
    await openTab(page, 'Events');
    await shows(region(page, 'Events'), 'Refused');
    expect(await page.getByRole('main').innerText()).not.toMatch(
      /no-test-lost|base-checks|really-ran|disguise|unrun-lines/,
    );
    await expectUsable(page);
    await link(region(page, 'Verdict'), 'What it printed').click();
    await shows(page.getByRole('dialog'), 'AssertionError');
    await expectUsable(page);
  });

  test("shows the agent's checkpoints, with their summaries as plain text", async () => {
    const [id, lost, repo] = ['a1b2c3d4e5f6', '0123456789ab', repository(SHOP)];
    const ref = commit(repo, FIX, `Fix\n\n${trailer(id)}\n${trailer(lost)}`);
    git(repo, 'reset', '--hard', 'HEAD~');
    const summary = { intent: 'Start at <b>ten</b>', outcome: 'See [this](https://example.invalid)' };
    storeAt(repo, `refs/entire/checkpoints/f6/${id}`, checkpoint(id, [{ agent: 'Codex', summary }], usage(100)));
    const page = await exported(cli(repo), 'prove', '--ref', ref, ...CHECKS);
    await shows(region(page, 'Verdict'), id, 'Codex, 1,000 tokens', summary.intent, summary.outcome, lost, 'missing');
  });

  test('shows doubts beside the verdict, spells out hidden characters, and draws only part of a long diff', async () => {
    const rows = Array.from({ length: 2000 }, (_, row) => `row ${row + 1}\n`).join('');
    const page = await proving({ ...FIXED, '.github/workflows/ci.yml': 'on: push # \u202e<b>\n', 'table.txt': rows });
    const verdict = region(page, 'Verdict');
    await shows(verdict, 'Passed', '1 doubt', 'protected files', 'on: push # \\u202e<b>', '3 files, 2,002 lines added');
    expect(await verdict.locator('[data-index]').count()).toBeLessThan(100);
    await verdict.getByRole('group').first().press('End');
    await shows(verdict, 'row 2000');
    await openTab(page, 'Fix');
    await shows(region(page, 'Fix'), 'Passed checked by the repro and existing tests 1 doubt');
  });
});

test('export replaces only an earlier export, and refuses a damaged run', async () => {
  const { repo, replayx, result } = await passedRun();
  const refused = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
  const written = { status: 0, stdout: `${path.join(repo, `replay-${result.runId}.html`)}\n` };
  expect(await replayx.run('export', 'last')).toMatchObject(written);
  expect(await replayx.run('export', result.bundle)).toMatchObject(written);
  for (const out of ['price.js', 'nowhere/replay.html', '.', path.join(result.bundle, 'replay.html')]) {
    expect(await replayx.run('export', 'last', '--out', out)).toMatchObject(refused('--out'));
  }
  expect(fs.readFileSync(path.join(repo, 'price.js'), 'utf8')).toBe(SHOP['price.js']);
  fs.appendFileSync(path.join(result.bundle, 'postmortem.md'), 'More');
  expect(await replayx.run('export', 'last')).toMatchObject(refused('postmortem.md was changed'));
});
