import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { cli, patchFile } from '../support/cli.ts';
import { scratch, write } from '../support/repository.ts';
import { server } from '../support/server.ts';
import { button, canBrowse, expectUsable, link, MANY_STEPS, openPage, openTab, region, shows } from './browser.ts';

test.skipIf(!canBrowse())(
  'a replay shows the hidden test that stops a patch, and offers only what its run allows',
  MANY_STEPS,
  async () => {
    const [repo, dir] = [project(), scratch()];
    write(dir, { 'long.test.js': testsOf({ 'e f': 'ef', 'a b c d': 'abcd', 'x y z': 'xyz' }) });
    const replayx = cli(repo);
    const patch = patchFile(repo, { ...source(THREE_AT_MOST), 'three.test.js': testsOf({ 'A B C': 'ABC' }) });
    const { runId } = await replayx.json('prove', '--patch', patch, '--hidden', dir, '--engine', 'embedded');
    const served = await server(['serve', '--repo', repo], { home: replayx.home });
    const page = await openPage(served);
    await page.goto(`/replay/${runId}`);

    const verdict = region(page, 'Verdict');
    await shows(verdict, 'Rejected', "initials('a b c d'), 'abcd'", 'Passes hidden tests', "'abc' == 'abcd'");
    expect(await verdict.innerText()).not.toContain('xyz');
    const rows = await verdict.locator('tbody tr').allTextContents();
    expect(rows.toSorted()).toEqual(['a b c dfails fails', 'e fpasses passes', 'x y zfails passes']);

    await openTab(page, 'Review');
    await region(page, 'Review').getByText('Show 3 tests').click();
    await expectUsable(page);
    await link(region(page, 'Review'), 'x y z').click();
    await shows(page.getByRole('dialog'), "'xyz'");
    await button(page, 'Close').click();

    expect(await page.locator('main > header').getByRole('button').allTextContents()).toEqual(['Share', 'Archive']);
    expect((await served.operator(`/runs/${runId}/retry`, { method: 'POST' })).status).toBe(409);
    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export').click()]);
    expect(download.suggestedFilename()).toBe(`replay-${runId}.html`);
    const exported = fs.readFileSync(await download.path(), 'utf8');
    expect(exported).toContain('"outcome":"rejected"');
    expect(exported).not.toContain("'xyz'");

    // A mistyped command is corrected on its run's page, and by an operator only.
    const typo = await served.file({
      text: 'Initials are cut',
      commands: { failing: 'nod initials.js', suite: 'true' },
    });
    const reader = await openPage({ url: served.url });
    await reader.goto(`/live/${typo}`);
    await shows(
      region(reader, 'Verdict'),
      'The failing command nod initials.js cannot run',
      'Sign in to give the command',
    );
    await shows(reader.locator('main > header'), 'Sign in to share or archive it', 'Export');
    expect(await reader.getByRole('textbox').count()).toBe(0);
    expect((await served.api(`/runs/${typo}/repro`, { json: { commands: { failing: 'true' } } })).status).toBe(403);
    await page.goto(`/replay/${typo}`);
    expect(await page.title()).toBe('Initials are cut · ReplayX');
    expect(await page.getByLabel('Failing command').inputValue()).toBe('nod initials.js');
    expect(await verdict.innerText()).not.toMatch(/failing:|--failing|replayx\.yaml/);
    await page.getByLabel('Failing command').fill('node initials.js');
    await button(page, 'Run with this command').click();
    await shows(page.getByRole('main'), 'Continues', 'node initials.js passed all');
  },
);
