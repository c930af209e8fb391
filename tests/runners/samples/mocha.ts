import { EXITS, RESULTS, SUITE } from './shared.ts';

export default {
  command: 'node_modules/.bin/mocha',
  file: 'test/test-cart.js',
  text: SUITE,
  results: RESULTS,
  endsEarly: EXITS,
};
