import { dropPages } from './stale.js';
import { validate } from './validate.js';

export async function update({ db, cache }, id, changes) {
  const product = await db.find(id);
  if (!product) throw new Error(`There is no product ${id}`);
  await db.save(validate({ ...product, ...changes, id }));
  dropPages(cache, product, { ...product, ...changes, id });
}

export async function remove({ db, cache }, id) {
  const product = await db.find(id);
  await db.delete(id);
  dropPages(cache, product);
}
