export function memoryDb(products = []) {
  const rows = new Map(products.map((product) => [product.id, { ...product }]));
  return {
    find: async (id) => (rows.has(id) ? { ...rows.get(id) } : null),
    inCategory: async (name) => [...rows.values()].filter((row) => row.category === name).map((row) => ({ ...row })),
    save: async (product) => void rows.set(product.id, { ...product }),
    delete: async (id) => void rows.delete(id),
  };
}
