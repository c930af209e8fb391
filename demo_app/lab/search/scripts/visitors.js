// Visitors who browse and search, until they are stopped. PAUSE is the milliseconds between a visitor's requests.
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const { BASE_URL, PAUSE } = process.env;
const FAVOURITES = ['kettle', 'stoneware+mug', 'grindr', 'paper+filters'];
const SYLLABLES = ['ca', 'fe', 'ti', 'mo', 'ka', 'bru', 'ro', 'lat', 'pe', 'so'];
let turn = 0;

function nextPath() {
  const count = turn++;
  if (count % 10 === 0) return '/api/products';
  if (count % 10 === 1) return `/api/search?q=${FAVOURITES[(count % 7) % 4]}`;
  // Most of what people type, nobody has typed before.
  return `/api/search?q=${String(10_000 + count).replace(/\d/g, (digit) => SYLLABLES[digit])}`;
}

async function visit() {
  for (;;) {
    const [response] = await once(get(BASE_URL + nextPath()), 'response');
    await once(response.resume(), 'end');
    if (PAUSE) await sleep(Number(PAUSE));
  }
}

await Promise.all([visit(), visit(), visit(), visit()]);
