import { RESULTS, SUITE } from './shared.ts';

const HEAD = 'import { describe, it } from "vitest";\n';

export default {
  command: 'node_modules/.bin/vitest run',
  file: 'src/cart.spec.ts',
  text: HEAD + SUITE,
  results: RESULTS,
  endsEarly: `${HEAD}it('dies', () => { process.kill(process.pid, 'SIGKILL'); });`,
};
