const [MOST_ANSWERS, MOST_CHARACTERS] = [1000, 200_000];
const PAGE_SIZE = 100;

type Send = (
  url: string,
  init: Omit<RequestInit, 'headers'> & { headers: Record<string, string> },
) => Promise<Response>;

/** A `fetch` that asks whether an earlier answer still holds. GitHub does not count a 304 against the rate limit. */
export function conditionalFetch(): Send {
  const kept = new Map<string, { etag: string; body: string; headers: Headers }>();
  return async (url, init) => {
    if (init.method !== 'GET') return fetch(url, init);
    const earlier = kept.get(url);
    const condition = earlier && { 'if-none-match': earlier.etag };
    const response = await fetch(url, { ...init, headers: { ...init.headers, ...condition } });
    // Paging reads an answer's address, which a made one lacks.
    if (earlier && response.status === 304)
      return Object.defineProperty(new Response(earlier.body, { headers: earlier.headers }), 'url', { value: url });

    kept.delete(url);
    const { status, headers } = response;
    const etag = headers.get('etag');
    if (status !== 200 || !etag || !headers.get('content-type')?.includes('json')) return response;
    const body = await response.clone().text();
    const value: unknown = JSON.parse(body);
    // A full page stays the same when another comes after it.
    const isFull = Array.isArray(value) && value.length >= PAGE_SIZE;
    if (!isFull && body.length <= MOST_CHARACTERS) kept.set(url, { etag, body, headers });
    if (kept.size > MOST_ANSWERS) kept.delete(kept.keys().next().value ?? '');
    return response;
  };
}
