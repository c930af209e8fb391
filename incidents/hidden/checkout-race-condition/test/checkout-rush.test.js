import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog } from '../src/catalog.js';
import { checkout } from '../src/checkout/checkout.js';
import { createPayments } from '../src/checkout/payments.js';

/** Places all the orders at once. Each is [customer, sku, quantity]. */
async function rush(stocks, orders, declined = []) {
  const catalog = createCatalog(Object.entries(stocks).map(([sku, stock]) => ({ sku, stock, price: 1000 })));
  const payments = createPayments({ declined });
  const results = await Promise.allSettled(
    orders.map(([customer, sku, quantity]) => checkout({ catalog, payments }, { customer, sku, quantity })),
  );
  return {
    sold: results.reduce((sum, { value }) => sum + (value?.lines[0].quantity ?? 0), 0),
    charged: payments.charges.reduce((sum, { amount }) => sum + amount, 0),
    left: catalog.list().map(({ stock }) => stock),
  };
}

await test('a crowd buys exactly the stock that there is', async () => {
  const orders = Array.from({ length: 20 }, (_, index) => [`c-${index}`, 'mug', 1]);
  assert.deepEqual(await rush({ mug: 7 }, orders), { sold: 7, charged: 7000, left: [0] });
});

await test('of two orders that do not both fit, one is filled', async () => {
  const { sold, charged, left } = await rush({ mug: 6 }, [
    ['c-1', 'mug', 4],
    ['c-2', 'mug', 3],
  ]);
  assert.ok(sold === 3 || sold === 4, `${sold} were sold`);
  assert.deepEqual({ charged, left }, { charged: sold * 1000, left: [6 - sold] });
});

await test('orders that arrive together are all filled while there is enough', async () => {
  const orders = [
    ['c-1', 'mug', 2],
    ['c-2', 'mug', 3],
    ['c-3', 'kettle', 1],
  ];
  assert.deepEqual(await rush({ mug: 5, kettle: 1 }, orders), { sold: 6, charged: 6000, left: [0, 0] });
});

await test('a declined card gives back only its own units', async () => {
  const orders = [
    ['c-1', 'mug', 2],
    ['c-2', 'mug', 3],
  ];
  assert.deepEqual(await rush({ mug: 5 }, orders, ['c-1']), { sold: 3, charged: 3000, left: [2] });
});
