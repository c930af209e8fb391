import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { duration } from '../../dashboard/ui/format.ts';
import { newRunId } from '../../orchestrator/bundle/run-id.ts';
import { hanging } from '../service/support.ts';
import { SHOP } from '../support/cli.ts';
import { repository, ROOT } from '../support/repository.ts';
import { eventually, runFile, server } from '../support/server.ts';
import { button, canBrowse, expectUsable, link, MANY_STEPS, openPage, openTab, region, shows } from './browser.ts';

describe.skipIf(!canBrowse())('the served dashboard', MANY_STEPS, () => {
  test('takes a report from the form, live, to a passed patch, and every page then tells of it', async () => {
    const replayx = await server(['serve', '--repo', repository(SHOP), '--workers', '1']);
    const page = await openPage(replayx);
    for (const [path, words] of [
      ['/', 'No runs yet'],
      ['/skills', 'No skills yet'],
      ['/analytics', 'No run finished'],
    ]) {
      await page.goto(path);
      await shows(page.getByRole('main'), words);
    }

    // Another run holds the only worker, so the page is certain to open before its own run starts.
    const ahead = await replayx.file(hanging().report);
    await page.goto('/new');
    await expectUsable(page);
    await page.getByLabel('What goes wrong?').fill('Ten items get no bulk discount');
    await page.getByLabel('Failing command').fill('node repro.js');
    await page.getByLabel('Suite command').fill('node --test');
    await button(page, 'Start the run').click();
    await shows(region(page, 'Verdict'), 'Queued', 'number 1 in the queue');
    const runId = page.url().split('/live/')[1];
    await replayx.operator(`/runs/${ahead}/cancel`, { method: 'POST' });
    await shows(
      region(page, 'Verdict'),
      'Passed',
      'checked by the repro and existing tests',
      'no doubts',
      'Not proven. To prove it',
      'count >= 10',
      `apply ${runId}`,
    );
    await shows(region(page, 'Review'), 'Without the patch', 'With the patch');

    // Both pages load parts late, so each is read again until they agree.
    const replay = await openPage(replayx);
    await replay.goto(`/replay/${runId}`);
    const textOf = (open) => open.getByRole('main').textContent();
    await eventually(async () => (await textOf(replay)) === (await textOf(page))).toBe(true);

    await replayx.finished(await replayx.file({ text: 'Ten items get no bulk discount again' }));
    for (const [path, ...words] of [
      [
        '/',
        'Passed checked by the repro and existing tests no doubts',
        'The report only resembles “`node repro.js` fails”',
        'Cancelled',
      ],
      ['/?outcome=passed', '2 runs'],
      ['/skills', 'Reused by 1 run; 0 ended proven and 1 passed', 'node repro.js'],
      ['/analytics', '2 checked by the repro and existing tests', '0 with doubts, 1 for a known failure'],
      ['/ops', 'Nothing is running', 'Cancelled a run'],
    ]) {
      await page.goto(path);
      await shows(page.getByRole('main'), ...words);
      await expectUsable(page);
    }

    await page.goto('/');
    await page.getByLabel('Search').fill('again');
    await button(page, 'Search').click();
    await shows(page.getByRole('main'), '1 run, newest first');
    await page.getByLabel('Outcome').selectOption('Rejected');
    await page.getByLabel('Search').fill('nothing like it');
    await button(page, 'Search').click();
    await shows(page.getByRole('main'), 'No run matches');
    await page.goBack();
    const filters = () => Promise.all(['Search', 'Outcome'].map((name) => page.getByLabel(name).inputValue()));
    expect(await filters()).toEqual(['again', '']);
    await link(page, 'Ten items get no bulk discount again').click();
    await shows(region(page, 'Verdict'), 'Passed', 'The report only resembles it');
    await page.goto('/?limit=2');
    await link(page, 'Older').click();
    await eventually(() => page.getByRole('listitem').allTextContents()).toEqual([expect.stringContaining('It hangs')]);

    fs.appendFileSync(runFile(replayx.home, runId, 'patches/minimal.patch'), '+more\n');
    await page.goto('/');
    await shows(page.getByRole('main'), 'Damaged', '3 runs');
    await page.goto(`/replay/${runId}#tab=review`);
    await shows(region(page, 'Verdict'), 'Damaged', 'patches/minimal.patch was changed');
    expect(await page.getByRole('main').textContent()).not.toMatch(/Proven|Passed checked| apply \d/);
    await expectUsable(page);

    const rejected = `${ROOT}/tests/fixtures/stored/0.1.0/artifacts/20270102-054433-26241cb1`;
    for (const daysAgo of [1, 400]) {
      const draft = fs.mkdtempSync(runFile(replayx.home, '.copy', ''));
      fs.cpSync(rejected, draft, { recursive: true });
      fs.renameSync(draft, runFile(replayx.home, newRunId(new Date(Date.now() - daysAgo * 86_400_000)), ''));
    }
    await page.goto('/?outcome=rejected');
    await shows(page.getByRole('main'), '2 runs', 'breaks a test: a change to price.js (', 'fix node --test loses');
    await page.goto('/analytics?days=14');
    await shows(page.getByLabel('Period').locator(':checked'), 'Last 14 days');
    await shows(page.getByRole('main'), 'Runs a day', 'Rejected 1');
    await page.getByLabel('Period').selectOption('Last 2 years');
    await button(page, 'Show').click();
    await shows(page.getByRole('main'), 'Runs a month', 'Rejected 2');
    await expectUsable(page);

    // A copy without its seal cannot be told from a run that was killed just before its end.
    const filter = (file) => !file.endsWith('seal.json');
    fs.cpSync(runFile(replayx.home, runId, ''), runFile(replayx.home, 'unsealed', ''), { recursive: true, filter });
    await page.goto('/replay/unsealed#tab=fix');
    await shows(page.getByRole('main'), 'Interrupted', 'Not reviewed, so not accepted');
  });

  test('catches up after the server restarts, with no event lost or doubled', async () => {
    const args = ['serve', '--repo', repository(SHOP)];
    const first = await server(args);
    const runId = await first.file(hanging().report);
    const page = await openPage(first);
    await page.goto(`/live/${runId}`);
    await shows(region(page, 'Verdict'), 'Running', 'It hangs', 'Phase 3 of 8');
    await expectUsable(page);

    await first.stop();
    await shows(page.getByRole('main'), 'The connection to the server was lost');
    const second = await server([...args, '--port', first.port], { home: first.home, token: first.token });
    await openTab(page, 'Events');
    await shows(region(page, 'Events'), 'Run resumed');
    await eventually(() => page.getByText('The connection').count()).toBe(0);
    const logged = async () => (await second.api(`/runs/${runId}/event-log`)).json.events.length;
    const shown = () => region(page, 'Events').locator('[data-index]').count();
    await eventually(async () => (await shown()) - (await logged())).toBe(0);

    await button(page, 'Cancel').click();
    await shows(region(page, 'Verdict'), 'Cancelled', 'No patch was checked');

    // The time that it lay stopped counts nowhere.
    const took = duration((await second.read(runId)).milliseconds);
    await shows(page.getByRole('main'), `took ${took}`, `${took}, event`);
    await shows(region(page, 'Events').locator('[data-index]').last(), took);
    await openTab(page, 'Time and tokens');
    await shows(region(page, 'Time and tokens'), `Time: ${took}`);
  });
});
