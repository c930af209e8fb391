import { productKey } from './keys.js';
import { validate } from './validate.js';

/** Adds or replaces the products of a supplier's feed. */
export async function importFeed({ db, cache }, rows) {
  for (const row of rows.map(validate)) {
    await db.save(row);
    cache.drop(productKey(row.id));
  }
}
