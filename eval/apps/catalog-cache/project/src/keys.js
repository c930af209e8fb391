export const productKey = (id) => `product:${id}`;
export const categoryKey = (name) => `category:${name}`;
