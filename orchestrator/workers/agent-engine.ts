import type { Codex } from '../agents/codex/codex.ts';
import { diagnose } from './diagnose.ts';
import type { Engine } from './engine.ts';
import { fix } from './fix.ts';

export const codexEngine = (codex: Codex): Engine => ({
  name: 'codex',
  diagnose: (domain, brief) => diagnose(codex, domain, brief),
  fix: (strategy, brief) => fix(codex, strategy, brief),
});
