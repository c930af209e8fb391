import { describe, expect, test } from 'vitest';
import { BARE, hanging } from '../service/support.ts';
import { cli } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { createToken, eventually, freePort, server } from '../support/server.ts';
import { button, canBrowse, expectUsable, link, MANY_STEPS, openPage, openTab, region, shows } from './browser.ts';

const MARKUP = '<img src=/x onerror=alert(1)><script>alert(2)</script> ![a](/y) [b](javascript:alert(3))';

describe.skipIf(!canBrowse())('in a browser', MANY_STEPS, () => {
  test('a local caller reads and reports, and only an operator gives commands and controls', async () => {
    const replayx = await server(['serve', '--repo', repository(BARE)]);
    const page = await openPage({ url: replayx.url });
    const main = page.getByRole('main');
    await page.goto('/ops');
    expect(await main.getByRole('button').count()).toBe(0);
    expect(await main.textContent()).not.toContain('Who did what');

    await page.goto('/new');
    expect(await page.getByLabel('Failing command').count()).toBe(0);
    await page.getByLabel('What goes wrong?').fill(MARKUP);
    await page.getByLabel('Logs').fill(`${MARKUP} in a log`);
    await button(page, 'Start the run').click();
    await shows(region(page, 'Verdict'), 'Needs a repro', 'Sign in to give the command');
    await shows(page.getByRole('heading', { level: 1 }), MARKUP);
    for (const [tab, text] of [
      ['Intake', `${MARKUP} in a log`],
      ['Postmortem', MARKUP],
    ]) {
      await openTab(page, tab);
      await shows(region(page, tab), text);
      expect(await main.locator('img, script, a[href^=javascript]').count()).toBe(0);
    }
    expect(await button(page, 'Archive').count()).toBe(0);

    await link(main, 'Sign in').click();
    await page.getByLabel('Token').fill('not-a-token');
    await button(page, 'Sign in').click();
    await shows(main.getByRole('alert'), 'The token is wrong');
    await page.getByLabel('Token').fill(replayx.token);
    await button(page, 'Sign in').click();
    await page.getByLabel('Failing command').fill('node price.js');
    await expectUsable(page);
    await button(page, 'Continue with this repro').click();
    await shows(main, 'Not reproduced', 'Continues');
    await button(page, 'Run again').click();
    await shows(main, 'A retry of', 'Not reproduced');
    await button(page, 'Archive').click();
    await shows(main, 'archived', 'Restore');
    await page.goto('/?archived=true');
    await shows(main, '1 run,', MARKUP);

    await page.goto('/ops');
    await button(page, 'Pause').first().click();
    await shows(main, 'Paused new runs');
    await page.goto('/new');
    await page.getByLabel('What goes wrong?').fill('Typed with care');
    await button(page, 'Start the run').click();
    await shows(main.getByRole('alert'), 'paused');
    expect(await page.getByLabel('What goes wrong?').inputValue()).toBe('Typed with care');

    await button(page, 'Sign out').click();
    await shows(main, 'Sign in to give commands');
    expect((await page.goto('/replay/no-such-run'))?.status()).toBe(404);
    await shows(main, 'No run or page has this address');
    await page.goto('/?outcome=splendid');
    await shows(main, 'not understood');
  });

  test('a public server shows a stranger only its sign-in form, and a shared link only its own run', async () => {
    const port = await freePort();
    const url = `http://localhost:${port}`;
    const replayx = await server(['serve', '--repo', repository(BARE), '--port', port, '--public-url', url]);
    const [shared, other] = [
      await replayx.file({ text: 'The price is wrong' }),
      await replayx.file({ text: 'Private' }),
    ];
    await replayx.finished(shared);

    const operator = await openPage({ url });
    expect((await operator.goto(`/replay/${shared}`))?.status()).toBe(401);
    expect(await operator.content()).not.toContain('The price is wrong');
    await operator.getByLabel('Operator token').fill(replayx.token);
    await button(operator, 'Sign in').click();
    await button(operator, 'Share').click();
    const address = await operator.getByText('?share=').textContent();

    const guest = await openPage({ url });
    await guest.goto(address ?? '');
    await link(region(guest, 'Verdict'), 'price.js:1').click();
    await shows(guest.getByRole('dialog'), 'return count * 10');
    await guest.keyboard.press('Escape');
    await eventually(() => guest.getByRole('dialog').count()).toBe(0);
    await eventually(() => guest.locator('a:not([href^="#"]), form').count()).toBe(0);
    for (const path of ['/', '/ops', `/replay/${other}`]) expect((await guest.goto(path))?.status()).toBe(403);
  });

  test.each(['default', 'public'])('on a %s server, open pages ask for a sign-in once access ends', async (kind) => {
    const port = await freePort();
    const url = `http://localhost:${port}`;
    const flags = kind === 'public' ? ['--public-url', url] : [];
    const repo = repository({ ...BARE, 'replayx.yaml': 'budgets: { reproSeconds: 600 }' });
    const replayx = await server(['serve', '--repo', repo, '--port', port, ...flags]);
    const runId = await replayx.file(hanging().report);
    const token = await createToken(replayx.home, 'grace');
    const [live, form] = [await openPage({ url, token }), await openPage({ url, token })];
    await live.goto(`/live/${runId}#file=request.json`);
    await shows(live.getByRole('dialog'), 'It hangs');
    await form.goto('/new');
    await form.getByLabel('What goes wrong?').fill('Typed with care');

    await cli(replayx.home, { REPLAYX_HOME: replayx.home }).run('token', 'revoke', 'grace');
    for (const page of [live, form]) {
      await shows(page.getByRole('main'), 'Sign in', 'Your session has ended');
      expect(await page.locator('body').innerText()).not.toMatch(/It hangs|grace/);
    }
    await expectUsable(live);
    for (const page of [live, form]) {
      await page.getByLabel('Token').fill(replayx.token);
      await button(page, 'Sign in').click();
      await shows(page.locator('body > header'), 'ada');
    }
    expect(await form.getByLabel('What goes wrong?').inputValue()).toBe('Typed with care');

    if (kind === 'public') {
      const guest = await openPage({ url });
      await guest.goto((await replayx.operator(`/runs/${runId}/share`, { json: { hours: 0.003 } })).json.url);
      await shows(guest.getByRole('main'), 'The shared link has expired');
    }
    await button(live.getByRole('dialog'), 'Close').click();
    await button(live, 'Cancel').click();
    await shows(region(live, 'Verdict'), 'Cancelled');
  });
});
