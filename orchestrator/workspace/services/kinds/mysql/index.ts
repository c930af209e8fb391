import type { ServerKind } from '../kind.ts';

const PROTOCOL_VERSION = 10;

export const mysql: ServerKind = {
  name: 'MySQL',
  schemes: /^(mysql|mariadb)/,
  usualPort: 3306,
  // The server speaks first.
  hello: Buffer.alloc(0),
  isAnswer: (answer) =>
    answer[3] === 0 && answer[4] === PROTOCOL_VERSION && /^\d+\.\d+/.test(answer.toString('latin1', 5)),
  open: async (source) => (await import('./copier.ts')).copierOf(source),
};
