import { expect } from 'vitest';
import { cli } from '../support/cli.ts';
import { createToken, eventually } from '../support/server.ts';
import { expectUsable, openPage, shows } from './browser.ts';

const TITLE = '<b>Proven</b> &amp; <img src=/x onerror=alert(1)>';

/** Installs and notifies, on a server where every route needs a sign-in. `hanging` is a run that will not end. */
export async function expectDesktopApp(replayx, hanging) {
  const { url, home } = replayx;
  await replayx.finished(await replayx.file({ text: 'An old report' }));
  const page = await openPage({ url, token: await createToken(home, 'linus'), isPrivate: false });
  const context = page.context();
  await context.addInitScript(`{
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => ((window.asked = true), ask());
  }`);
  await page.goto(`/live/${hanging}`);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  for (const route of ['/app.webmanifest', '/icon2.png', '/notifier.js'])
    expect((await replayx.page(route)).status).toBe(401);

  const switchOf = (open) => open.getByRole('switch', { name: 'Notify me' });
  await shows(page.getByRole('main'), 'Phase 3 of 8');
  await expectUsable(page);
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await context.grantPermissions([]);
  await switchOf(page).click();
  await shows(page.locator('body > header'), 'does not allow notifications');
  expect([await page.evaluate('window.asked'), await switchOf(page).isChecked()]).toEqual([true, false]);

  const other = await context.newPage();
  const shown: { title: string; body: string }[] = [];
  await context.exposeFunction('noteShown', (notification) => shown.push(notification));
  const count = `{
    const { prototype } = ServiceWorkerRegistration, show = prototype.showNotification;
    prototype.showNotification = function (title, options) {
      return show.call(this, title, options).then(() => noteShown({ title, body: options.body }));
    };
  }`;
  await Promise.all([other.addInitScript(count), page.evaluate(count)]);
  await other.goto('/skills');
  await context.grantPermissions(['notifications']);
  await switchOf(page).click();
  await shows(page.locator('body > header'), 'as long as a ReplayX window is open');
  await eventually(() => switchOf(other).isChecked()).toBe(true);
  await eventually(() => page.evaluate(`localStorage['replayx.seen']`)).toContain(hanging);
  await expectUsable(page);

  const runId = await replayx.file({ title: TITLE, text: 'A new report' });
  await eventually(() => shown).toEqual([{ title: 'Needs a repro', body: expect.stringContaining(`${TITLE}\n`) }]);

  // The other window takes over, and the click still works. Only a person's click may open a window.
  await page.close();
  const opened = await context.serviceWorkers()[0].evaluate(`new Promise(async (resolve) => {
    clients.openWindow = resolve;
    const [notification] = await registration.getNotifications();
    dispatchEvent(new NotificationEvent('notificationclick', { notification }));
  })`);
  expect(opened).toBe(`${url}/replay/${runId}`);
  await replayx.file({ text: 'A later report' });
  await eventually(() => shown.map(({ body }) => body.split('\n')[0])).toEqual([TITLE, 'A later report']);
  expect(await other.evaluate('caches.keys()')).toEqual([]);
  expect(await other.evaluate('JSON.stringify(localStorage)')).not.toMatch(/report|hangs/);

  // A window in view asks for the sign-in itself.
  await other.evaluate(`Object.defineProperty(document, 'hidden', { value: true })`);
  await cli(home, { REPLAYX_HOME: home }).run('token', 'revoke', 'linus');
  await eventually(() => shown.slice(2)).toMatchObject([{ title: 'Notifications have stopped' }]);
  await switchOf(other).click();
  await eventually(() => other.evaluate('navigator.locks.query()')).toEqual({ held: [], pending: [] });
}
