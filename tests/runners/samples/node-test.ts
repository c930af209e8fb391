import { EXITS, RESULTS, SUITE } from './shared.ts';

const HEAD = "import { describe, it } from 'node:test';\n";

export default {
  command: 'node --test --test-reporter=spec',
  file: 'test/cart.test.mjs',
  text: HEAD + SUITE,
  results: RESULTS,
  endsEarly: HEAD + EXITS,
};
