import type { ServerKind } from '../kind.ts';

export const redis: ServerKind = {
  name: 'Redis',
  schemes: /^(redis|valkey)/,
  usualPort: 6379,
  hello: Buffer.from('PING\r\n'),
  isAnswer: (answer) => /^(\+PONG|-(NOAUTH|NOPERM|LOADING|DENIED|BUSY|MASTERDOWN)\b)/.test(answer.toString()),
  open: async (source) => (await import('./copier.ts')).copierOf(source),
};
