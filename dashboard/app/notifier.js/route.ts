// The service worker. It hears a click on a notification after the page that showed it is gone.
// It has no `fetch` handler, so it sees no request and keeps nothing.
const SCRIPT = `
addEventListener('install', () => skipWaiting());
addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, location.origin)));
});

// A window on another page stays there, since something may be typed in it.
async function show(url) {
  const windows = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const pageOf = (address) => new URL(address).pathname.replace('/live/', '/replay/');
  const open = windows.find((each) => pageOf(each.url) === url.pathname);
  await (open ? open.focus() : clients.openWindow(url.href));
}
`;

export const GET = (): Response =>
  new Response(SCRIPT, { headers: { 'content-type': 'text/javascript', 'cache-control': 'no-store' } });
