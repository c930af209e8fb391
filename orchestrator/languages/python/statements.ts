import { recordsOf } from '../../workspace/records.ts';
import type { Language } from '../language.ts';

/** Each file hands its own text to the probe. That needs no trace function, which a coverage tool may have taken. */
export const countStatements: Language['countStatements'] = (texts) => ({
  rewrites: new Map(
    texts.map(({ file, text }) => {
      const [shebang = ''] = /^#!.*\n/.exec(text) ?? [];
      const source = Buffer.from(text.replace(/^\uFEFF/, '')).toString('hex');
      return [file, `${shebang}__import__("replayx_probe.statements").statements.run("${source}", globals())\n`];
    }),
  ),
  statementsIn(file, records) {
    const ran = new Set(recordsOf('ran', records).flatMap((record) => (record.file === file ? record.line : [])));
    const { spans } = recordsOf('statements', records).find((record) => record.file === file) ?? {};
    return spans?.map(([from, to]) => ({ from, to, hasRun: ran.has(from) })) ?? null;
  },
});
