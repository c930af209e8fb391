import { categoryKey, productKey } from './keys.js';
import { formatPrice } from './money.js';

const card = ({ id, name, price }) => ({ id, name, price: formatPrice(price) });

export const productPage = ({ db, cache }, id) =>
  cache.through(productKey(id), async () => {
    const product = await db.find(id);
    return product && { ...card(product), category: product.category };
  });

export const categoryPage = ({ db, cache }, name) =>
  cache.through(categoryKey(name), async () => (await db.inCategory(name)).sort((a, b) => a.price - b.price).map(card));
