import { RESULTS, SUITE } from './shared.ts';

// Mocha writes the file. Without its variable, no probe hears it.
export default {
  command: 'env -u REPLAYX_REPORTS node_modules/.bin/mocha --reporter xunit --reporter-option output=out.xml',
  file: 'test/cart.js',
  text: SUITE,
  results: RESULTS.map((result) => result.replace(' ', ' Mocha Tests > ')),
  endsEarly: "it('exits', (done) => { setTimeout(() => process.exit(0), 10); });",
};
