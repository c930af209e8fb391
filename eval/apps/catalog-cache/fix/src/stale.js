import { categoryKey, productKey } from './keys.js';

/** Drops the pages that show any of these versions of a product. */
export function dropPages(cache, ...versions) {
  for (const { id, category } of versions.filter(Boolean)) {
    cache.drop(productKey(id));
    cache.drop(categoryKey(category));
  }
}
