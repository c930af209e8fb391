// Two rules of ReplayX's own, for oxlint. Docs/ENGINEERING.md explains both.
// It is JavaScript, since Node 20 loads no TypeScript.
import path from 'node:path';

/** @typedef {{ filename: string, report: (problem: { node: object, message: string }) => void }} Context */

const ROOT = path.resolve(import.meta.dirname, '../../orchestrator');

/** Lowest first. A folder may import from its own row and from those before it. */
const LAYERS = [
  ['contracts'],
  ['text', 'util', 'client'],
  ['bundle'],
  ['workspace', 'languages', 'runners'],
  ['checks'],
  ['diagnosis', 'telemetry', 'skills'],
  ['search', 'differences', 'agents'],
  ['workers', 'proof'],
  ['plugins'],
  ['run'],
  ['repro'],
  ['candidates'],
  ['phases'],
  ['pipeline.ts'],
  ['intake', 'delivery'],
  ['backtest'],
  ['service'],
  ['cli', 'mcp'],
];

/** Each kind of adapter: where they live, and the names that only they may use. */
const ADAPTERS = [
  { folder: 'runners', names: /vitest|jest|mocha|pytest|unittest|node:test|\btape\b/i },
  { folder: 'languages', names: /python|\.py\b|oxc-/i, alsoIn: 'runners' },
  { folder: 'agents', names: /codex|claude/i },
  { folder: 'workspace/sandboxes', names: /bubblewrap|bwrap|seatbelt/i },
  { folder: 'workspace/services/kinds', names: /postgres|mysql|mariadb|\bredis/i, alsoIn: 'text' },
  { folder: 'delivery/forges', names: /github|octokit/i },
];

/** @param {string} file */
const inside = (file) => path.relative(ROOT, file).split(path.sep).join('/');
/** @param {string} file */
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(inside(file).split('/')[0] ?? ''));

const layers = {
  /** @param {Context} context */
  create(context) {
    /** @param {{ source?: { value?: string } }} declaration */
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const target = path.resolve(path.dirname(context.filename), source.value);
      if (layerOf(target) > layerOf(context.filename))
        context.report({ node: source, message: `Imports point one way, and ${inside(target)} is above this file.` });
    };
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ImportExpression: check };
  },
};

const vendors = {
  /** @param {Context} context */
  create(context) {
    const file = inside(context.filename);
    // Stored ids and documented field names are in the contracts, and code elsewhere reads them as properties.
    if (file.startsWith('contracts/')) return {};
    const foreign = ADAPTERS.filter(
      ({ folder, alsoIn }) => ![folder, alsoIn].some((own) => file.startsWith(`${own}/`)),
    );
    /** @type {(node: object, text: string) => void} */
    const check = (node, text) => {
      for (const { folder, names } of foreign) {
        const name = names.exec(text)?.[0];
        if (name) context.report({ node, message: `Only an adapter in ${folder}/ may name "${name}".` });
      }
    };
    return {
      /** @param {{ name: string, parent: { property?: object, key?: object } }} node */
      Identifier(node) {
        const isField = node.parent.property === node || node.parent.key === node;
        if (!isField || !/^[a-z]+$/.test(node.name)) check(node, node.name);
      },
      /** @param {{ raw: string }} node */
      Literal: (node) => check(node, node.raw),
      /** @param {{ value: { raw: string } }} node */
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};

export default { meta: { name: 'replayx' }, rules: { layers, vendors } };
