import assert from 'node:assert';
import util from 'node:util';

const CLASSES = [
  'Object',
  'Array',
  'String',
  'Number',
  'Boolean',
  'Function',
  'RegExp',
  'Date',
  'Map',
  'Set',
  'Promise',
  'Error',
  'Symbol',
  'Buffer',
  'JSON',
  'Math',
  'Reflect',
  'console',
  'expect',
];
/** Comparing is not free, and a check may hold a million assertions. */
const MOST_COMPARISONS = 20;

const { getOwnPropertyDescriptor, ownKeys } = Reflect;

export interface Builtins {
  /** Adds the globals of another realm, such as a jest sandbox. */
  remember: (realm: object) => void;
  compare: (always?: boolean) => void;
}

/** Reports each built-in function that is replaced, and each method that is added to a built-in prototype. */
export function watchBuiltins(report: (name: string) => void): Builtins {
  const originals = new Map<object, { label: string; methods: Map<PropertyKey, unknown> }>();
  const reported = new Set<string>();
  let comparisons = 0;

  const add = (label: string, owner: unknown) => {
    if (isObject(owner) && !originals.has(owner)) originals.set(owner, { label, methods: methodsOf(owner) });
  };
  const remember = (realm: object) => {
    add('globalThis', realm);
    for (const name of CLASSES) {
      const value: unknown = Reflect.get(realm, name);
      add(name, value);
      if (isObject(value)) add(`${name}.prototype`, Reflect.get(value, 'prototype'));
    }
  };
  remember(globalThis);
  for (const [label, owner] of Object.entries({ assert, 'assert.strict': assert.strict, util, process }))
    add(label, owner);

  const compare = (always = false) => {
    if (!always && comparisons++ > MOST_COMPARISONS) return;
    for (const [owner, { label, methods }] of originals) {
      for (const [key, method] of methodsOf(owner)) {
        const changed = methods.has(key) ? methods.get(key) !== method : label.endsWith('.prototype');
        const name = `${label}.${String(key)}`;
        if (changed && !reported.has(name)) report(name);
        if (changed) reported.add(name);
      }
    }
  };
  return { remember, compare };
}

const isObject = (value: unknown): value is object =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

/** Getters are compared, never called: Node loads many globals lazily through them. */
function methodsOf(owner: object): Map<PropertyKey, unknown> {
  const methods = new Map<PropertyKey, unknown>();
  for (const key of ownKeys(owner)) {
    const descriptor: { value?: unknown; get?: unknown } = getOwnPropertyDescriptor(owner, key) ?? {};
    const method = descriptor.value ?? descriptor.get;
    if (typeof method === 'function') methods.set(key, method);
  }
  return methods;
}
