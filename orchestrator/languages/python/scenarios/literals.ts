import type { Literal } from '../../scenarios.ts';
import type { Node } from './tree.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', a: '\u0007', b: '\b', f: '\f', v: '\v', '\n': '' };

export function literalOf(node: Node | undefined): Literal | undefined {
  if (node?.type === 'None') return null;
  if (node?.type === 'Boolean') return node.text === 'True';
  if (node?.type === 'String') return textOf(node.text);
  if (node?.type === 'ContinuedString')
    return node.children.every(({ type }) => type === 'String') ? node.children.map(literalOf).join('') : undefined;
  if (node?.type !== 'Number' && !(node?.type === 'UnaryExpression' && /^-[\d.]+$/.test(node.text))) return undefined;
  const number = Number(node.text.replaceAll('_', ''));
  return Number.isFinite(number) ? number : undefined;
}

function textOf(code: string): string {
  const [, prefix = '', , inner = ''] = /^(\w*)('''|"""|['"])([^]*)\2$/.exec(code) ?? [];
  if (/r/i.test(prefix)) return inner;
  return inner.replaceAll(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[0-7]{1,3}|[^])/g,
    (whole, sign: string) => {
      if (/^[0-7]/.test(sign)) return String.fromCodePoint(Number.parseInt(sign, 8));
      if (sign.length > 1) return String.fromCodePoint(Number.parseInt(sign.slice(1), 16));
      return ESCAPES[sign] ?? (/['"\\]/.test(sign) ? sign : whole);
    },
  );
}

export function codeOf(value: Literal): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const escaped = value.replaceAll(/[\\'"]|(?! )[\p{C}\p{Z}]/gu, (sign) => {
    if (/['"]/.test(sign)) return sign === quote ? `\\${sign}` : sign;
    const point = sign.codePointAt(0) ?? 0;
    const [letter, digits] = point < 0x1_00 ? ['x', 2] : point < 0x1_00_00 ? ['u', 4] : ['U', 8];
    return /[\\\n\r\t]/.test(sign)
      ? JSON.stringify(sign).slice(1, -1)
      : `\\${letter}${point.toString(16).padStart(digits, '0')}`;
  });
  return quote + escaped + quote;
}
