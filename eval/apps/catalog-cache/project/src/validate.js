export function validate(product) {
  if (!product.name || !product.category) throw new Error(`${product.id} needs a name and a category`);
  if (!Number.isInteger(product.price) || product.price < 0) throw new Error(`${product.id} needs a price in cents`);
  return product;
}
