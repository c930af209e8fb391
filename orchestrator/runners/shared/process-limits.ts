/** Looked for in the text, because a repro that fails early does not reach all that it needs once it is fixed. */
const LIMITS = {
  'mock or reload modules':
    /\b(vi|jest)\s*\.(\w*(?<!clearAll|resetAll|restoreAll)[mM]ock(Module)?|hoisted|\w+Actual|\w+Modules\w*)[(<]|automock\W+true|resetModules\W+true/,
  'use snapshots': /\.to\w+Snapshot\(/,
  'need a browser-like environment': /env(ironment)?\W{1,4}(jest-environment-)?(jsdom|happy-dom|edge-runtime)|--dom\b/i,
  'use fixtures, retries or soft assertions':
    /\bexpect\.(soft|poll)\(|\b(test|it)\.(extend|fails|failing)\b|\.(retries|retryTimes)\(|--retr(y|ies)\b|\bmochaHooks\b|\baround(Each|All)\(/,
};

export const findLimit = (text: string): string | undefined =>
  Object.entries(LIMITS).find(([, pattern]) => pattern.test(text))?.[0];
