import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BARE, hanging } from '../service/support.ts';
import { cli } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { createToken, eventually, freePort, server } from '../support/server.ts';
import { hasTlsProxy, tlsProxy } from '../support/tls-proxy.ts';
import { button, canBrowse, expectUsable, link, MANY_STEPS, openPage, openTab, region, shows } from './browser.ts';
import { expectDesktopApp } from './desktop-app.ts';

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

    await link(region(page, 'Verdict'), 'Sign in').click();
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
    const [{ runId: archived }] = (await replayx.api('/runs?archived=true')).json.runs;
    await page.goto(`/?q=${archived}`);
    await shows(main, '1 run,', 'Archived');
    await page.goto('/?q=onerror');
    await link(main, '1 archived run matches').click();
    await shows(main, '1 run,', 'Archived');

    await page.goto(`/sign-in?next=/replay/${archived}`);
    await button(page, 'Share').click();
    await shows(main, 'This link reaches nobody else');

    const earlier = { at: new Date().toISOString(), actor: 'grace', action: 'session.end', runId: null, detail: null };
    fs.appendFileSync(`${replayx.home}/records/audit.jsonl`, `${JSON.stringify(earlier)}\n`.repeat(50));
    await page.goto('/ops');
    expect(await main.textContent()).not.toContain('Made a token');
    await link(main, 'Older').click();
    await shows(main, 'Made a token');
    await link(main, 'Newest').click();
    await button(page, 'Pause').first().click();
    await shows(main, 'Paused new runs');
    await page.goto('/new');
    for (const [report, failing, words] of [
      [' ', '', '“What goes wrong?” must not be empty'],
      ['Typed with care', `x ghp_${'a1B2'.repeat(9)}`, '“Failing command”: the command holds'],
      ['Typed with care', '', 'New runs are paused'],
    ]) {
      await page.getByLabel('What goes wrong?').fill(report);
      await page.getByLabel('Failing command').fill(failing);
      await button(page, 'Start the run').click();
      await shows(main.getByRole('alert'), words);
    }
    expect(await page.getByLabel('What goes wrong?').inputValue()).toBe('Typed with care');

    await button(page, 'Sign out').click();
    await shows(main, 'Sign in to give commands');
    await eventually(() => button(page, 'Start the run').isEnabled()).toBe(true);
    await page.getByLabel('What goes wrong?').fill('Typed before signing in');
    await link(main, 'Sign in').click();
    await button(page, 'Go back without signing in').click();
    await link(page.locator('body > header'), 'Sign in').click();
    await page.getByLabel('Token').fill(replayx.token);
    await button(page, 'Sign in').click();
    await page.getByLabel('Failing command').waitFor();
    expect(await page.getByLabel('What goes wrong?').inputValue()).toBe('Typed before signing in');
    await page.goto('/ops');
    await shows(main, 'Had a report refused', 'The report: Typed with care');

    expect((await page.goto('/replay/no-such-run'))?.status()).toBe(404);
    await shows(main, 'No run or page has this address');
    await page.goto('/?outcome=splendid');
    await shows(main, 'not understood');
  });

  test.skipIf(!hasTlsProxy())(
    'behind TLS, a stranger gets only the sign-in form, and a shared link its run',
    async () => {
      const [port, front] = [await freePort(), await freePort()];
      const url = `https://localhost:${front}`;
      const replayx = await server(['serve', '--repo', repository(BARE), '--port', port, '--public-url', url]);
      await tlsProxy(front, port);
      const shared = await replayx.file({ text: 'The price is wrong' });
      await replayx.finished(shared);
      const expired = (await replayx.operator(`/runs/${shared}/share`, { json: { hours: 0.0001 } })).json;

      const operator = await openPage({ url });
      const signIn = async (token) => {
        await operator.getByLabel('Operator token').fill(token);
        await button(operator, 'Sign in').click();
      };
      expect((await operator.goto(`/replay/${shared}`))?.status()).toBe(401);
      expect(await operator.content()).not.toMatch(/The price is wrong|Authorization/);
      await operator.goto('/sign-in');
      await signIn(replayx.token);
      await shows(operator.getByRole('heading', { level: 1 }), 'Runs');
      expect(await operator.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
      await button(operator, 'Sign out').click();
      await operator.getByLabel('Operator token').waitFor();
      await operator.goto('/?q=price');
      await signIn('not-a-token');
      await shows(operator.getByRole('main'), 'The token is wrong');
      await signIn(replayx.token);
      await operator.waitForURL('/?q=price');

      // The proxy must not hold back the events of a run that has not ended.
      const blocker = hanging();
      await operator.goto('/new');
      await operator.getByLabel('What goes wrong?').fill('Private');
      await operator.getByLabel('Failing command').fill(blocker.report.commands.failing);
      await button(operator, 'Start the run').click();
      await shows(region(operator, 'Verdict'), 'Phase 3 of 8');
      const other = operator.url().split('/live/')[1];
      await button(operator, 'Cancel').click();
      await shows(region(operator, 'Verdict'), 'Cancelled');

      await operator.goto(`/replay/${shared}`);
      await button(operator, 'Share').click();
      const address = await operator.getByText('?share=').textContent();

      const guest = await openPage({ url });
      await eventually(Date.now).toBeGreaterThan(Date.parse(expired.expiresAt));
      await guest.goto(expired.url);
      await shows(guest.getByRole('main'), 'The shared link has expired');
      await guest.goto(address?.slice(0, -5) ?? '');
      await shows(guest.getByRole('main'), 'it was cut short');
      await guest.goto(address ?? '');
      await link(region(guest, 'Verdict'), 'price.js:1').click();
      await shows(guest.getByRole('dialog'), 'return count * 10');
      await guest.keyboard.press('Escape');
      await eventually(() => guest.getByRole('dialog').count()).toBe(0);
      await eventually(() => guest.locator('a:not([href^="#"]), form').count()).toBe(0);
      for (const path of ['/', '/ops', `/replay/${other}`]) expect((await guest.goto(path))?.status()).toBe(403);
    },
  );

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
      await expectDesktopApp(replayx, runId);
      const guest = await openPage({ url });
      await guest.goto((await replayx.operator(`/runs/${runId}/share`, { json: { hours: 0.003 } })).json.url);
      await shows(guest.getByRole('main'), 'The shared link has expired');
    }
    await button(live.getByRole('dialog'), 'Close').click();
    await button(live, 'Cancel').click();
    await shows(region(live, 'Verdict'), 'Cancelled');
  });
});
