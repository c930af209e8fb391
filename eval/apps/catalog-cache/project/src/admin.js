import { productKey } from './keys.js';
import { validate } from './validate.js';

export async function update({ db, cache }, id, changes) {
  const product = await db.find(id);
  if (!product) throw new Error(`There is no product ${id}`);
  await db.save(validate({ ...product, ...changes, id }));
  cache.drop(productKey(id));
}

export async function remove({ db, cache }, id) {
  await db.delete(id);
  cache.drop(productKey(id));
}
