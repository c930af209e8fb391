import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refundsFor, splitDiscount } from '../src/orders/refunds.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const BASKETS = [
  [6400, 1800, 650],
  [650, 650, 650, 650],
  [0, 8900, 1, 1300, 1300],
];
const DISCOUNTS = [1, 2, 7, 250, 1001, 2599];

await test('returning every line refunds what was paid', () => {
  for (const amounts of BASKETS) {
    for (const discount of DISCOUNTS) {
      const lines = amounts.map((amount, index) => ({ sku: `item-${index}`, quantity: 1, amount }));
      assert.equal(sum(refundsFor({ lines, discount }).map(({ refund }) => refund)), sum(amounts) - discount);
    }
  }
});

await test('each share is whole, and within a cent of its proportion', () => {
  for (const amounts of BASKETS) {
    for (const discount of DISCOUNTS) {
      for (const [index, share] of splitDiscount(discount, amounts).entries()) {
        const exact = (discount * amounts[index]) / sum(amounts);
        assert.ok(Number.isInteger(share) && Math.abs(share - exact) <= 1, `${share} for ${exact}`);
      }
    }
  }
});
