import type { ServerKind } from '../kind.ts';

export const redis: ServerKind = {
  name: 'Redis',
  hello: Buffer.from('PING\r\n'),
  isAnswer: (answer) => /^(\+PONG|-(NOAUTH|NOPERM|LOADING|DENIED|BUSY|MASTERDOWN)\b)/.test(answer.toString()),
  open: async (source) => (await import('./copier.ts')).copierOf(source),
};
