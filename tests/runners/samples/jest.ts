import { EXITS, RESULTS, SUITE } from './shared.ts';

export default {
  command: 'node_modules/.bin/jest',
  file: '__tests__/cart.js',
  text: SUITE.replaceAll('\n', '\r\n'),
  results: RESULTS,
  endsEarly: EXITS,
};
