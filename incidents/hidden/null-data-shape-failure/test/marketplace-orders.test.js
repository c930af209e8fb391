import assert from 'node:assert/strict';
import { test } from 'node:test';
import { receiptFor } from '../src/orders/receipt.js';

const lines = [
  { sku: 'kettle', quantity: 1, amount: 6400 },
  { sku: 'filters', quantity: 3, amount: 1950 },
];

await test('an order with null adjustments has the receipt of one with none', () => {
  const order = { id: 2040, channel: 'marketplace', lines, discount: 350 };
  const receipt = receiptFor({ ...order, adjustments: null });
  assert.deepEqual(receipt, receiptFor({ ...order, adjustments: [] }));
  assert.equal(receipt.total, 8000);
});

await test('a marketplace order keeps the adjustments that it has', () => {
  const adjustments = [{ reason: 'Shipping', amount: 495 }];
  const { rows, total } = receiptFor({ id: 2041, channel: 'marketplace', lines, discount: 0, adjustments });
  assert.deepEqual(rows.at(-1), { label: 'Shipping', amount: 495 });
  assert.equal(total, 8845);
});
