import { recordsOf } from '../../workspace/records.ts';
import type { Language } from '../language.ts';
import { Instrumenter } from './syntax/instrument.ts';
import { Source } from './syntax/source.ts';

export const countStatements: Language['countStatements'] = (texts) => {
  const instrumenter = new Instrumenter();
  const sources = texts.filter((text) => text instanceof Source);
  return {
    rewrites: new Map(sources.map((source) => [source.file, instrumenter.code(source)])),
    statementsIn(file, records) {
      const hit = new Set(recordsOf('hit', records).map(({ id }) => id));
      return instrumenter.probes.flatMap(({ source, node, outcome }, id) => {
        if (source.file !== file || outcome !== null) return [];
        // The line of `if (done) return;` has run although its end has not. That of a function which nobody called has not.
        const start = source.lineOf(node.start);
        const ownsLine =
          node.parent?.type === 'ArrowFunctionExpression' ||
          !source.text.slice(source.startOf(start), node.start).trim();
        return { from: ownsLine ? start : start + 1, to: source.lineOf(node.end), hasRun: hit.has(id) };
      });
    },
  };
};
