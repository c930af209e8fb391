import type { ServerKind } from '../kind.ts';

export const postgres: ServerKind = {
  name: 'Postgres',
  schemes: /^(postg|pgsql)/,
  usualPort: 5432,
  // Asks whether the server has TLS, which it answers with one letter.
  hello: Buffer.from('0000000804d2162f', 'hex'),
  isAnswer: (answer) => /^(N$|S(?![ -~]))/.test(answer.toString('latin1')),
  open: async (source) => (await import('./copier.ts')).copierOf(source),
};
