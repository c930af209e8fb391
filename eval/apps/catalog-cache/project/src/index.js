import { remove, update } from './admin.js';
import { Cache } from './cache.js';
import { importFeed } from './feed.js';
import { categoryPage, productPage } from './pages.js';

const TEN_MINUTES = 600_000;

export function createCatalog({ db, now = Date.now }) {
  const shop = { db, cache: new Cache(TEN_MINUTES, now) };
  return {
    product: (id) => productPage(shop, id),
    category: (name) => categoryPage(shop, name),
    update: (id, changes) => update(shop, id, changes),
    remove: (id) => remove(shop, id),
    importFeed: (rows) => importFeed(shop, rows),
  };
}
