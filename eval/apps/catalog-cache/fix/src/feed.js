import { dropPages } from './stale.js';
import { validate } from './validate.js';

/** Adds or replaces the products of a supplier's feed. */
export async function importFeed({ db, cache }, rows) {
  for (const row of rows.map(validate)) {
    const before = await db.find(row.id);
    await db.save(row);
    dropPages(cache, before, row);
  }
}
