// The server of scenarios runs this, and a saved test holds a copy of it, so both see the same results.

/** @typedef {(read: () => unknown, isWhole?: boolean) => Promise<void> | undefined} See */
/** @typedef {(see: See, after: (cleanUp: () => unknown) => void, stopClock: (realm: typeof globalThis) => void) => Promise<unknown>} Scenario */

// Starts a scenario. What it gives to `see`, and how it ends, arrive in the answer as text.
/** @param {Scenario} scenario @param {(site: Function, value: string) => void} onValue */
export function observe(scenario, onValue) {
  const state = { end: 'never ends', cleanUps: /** @type {(() => unknown)[]} */ ([]) };
  /** @type {See} */
  const see = (read, isWhole) => {
    try {
      const value = read();
      if (Object.prototype.toString.call(value).endsWith('Promise]'))
        return Promise.resolve(value).then(
          (result) => onValue(read, show(result, isWhole)),
          (error) => onValue(read, `rejects with ${show(error)}`),
        );
      onValue(read, show(value, isWhole));
    } catch (error) {
      onValue(read, `throws ${show(error)}`);
    }
    return undefined;
  };
  const after = (/** @type {() => unknown} */ cleanUp) => void state.cleanUps.push(cleanUp);
  // At the start of 2024.
  const stopClock = (/** @type {typeof globalThis} */ realm) => {
    const [RealDate, now] = [realm.Date, () => Date.UTC(2024, 0, 1)];
    realm.Date = new Proxy(RealDate, {
      construct: (_, values, child) =>
        /** @type {object} */ (Reflect.construct(RealDate, values.length > 0 ? values : [now()], child)),
      get: (_, key) => (key === 'now' ? now : /** @type {unknown} */ (Reflect.get(RealDate, key))),
    });
    after(() => (realm.Date = RealDate));
  };
  scenario(see, after, stopClock).then(
    () => (state.end = 'returns'),
    (error) => (state.end = `throws ${show(error)}`),
  );
  return state;
}

// A value as code would write it, without stack traces, chance ports and folders, the names of classes, or an instance's inner state.
/** @param {unknown} value @param {boolean} [isWhole] @param {unknown[]} [above] @returns {string} */
export function show(value, isWhole, above = [], met = new Set()) {
  if (typeof value === 'string') {
    const escaped = JSON.stringify(
      value.replace(/\n +at .*|(?<=127\.0\.0\.1|localhost):\d{5,}|(?<=\/tmp\/[\w.-]*)[\w]{6}(?![\w.-])/g, ''),
    ).slice(1, -1);
    return `'${escaped.replace(/\\.|'/g, (sign) => (sign === '\\"' ? '"' : sign === "'" ? "\\'" : sign))}'`;
  }
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
  if (typeof value === 'function') return '[function]';
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? `${value}n` : String(value);
  if (above.includes(value) || above.length > 12) return '[nested]';

  const object = /** @type {Record<string, unknown> & Iterable<unknown>} */ (value);
  const inner = (/** @type {unknown} */ part) => show(part, isWhole, [...above, value], met);
  const fields = (/** @type {string[]} */ keys) => {
    const shown = keys.filter((key) => typeof object[key] !== 'function').sort();
    const texts = shown.map((key) => `${/^[\w$]+$/.test(key) ? key : inner(key)}: ${inner(object[key])}`);
    return texts.length > 0 ? `{ ${texts.join(', ')} }` : '{}';
  };
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === 'Array') return `[${Array.from(object, inner).join(', ')}]`;
  if (/^(Map|Set|\w+Array|URLSearchParams)$/.test(kind)) return `new ${kind}(${inner([...object])})`;
  if (kind === 'Date') return `new Date(${inner(Date.prototype.toJSON.call(value))})`;
  if (kind === 'RegExp') return RegExp.prototype.toString.call(value);
  if (kind === 'Error' || (typeof object.message === 'string' && typeof object.stack === 'string')) {
    const codes = ['code', 'status'].filter((key) => object[key] !== undefined);
    return `${String(object.name)}(${inner(object.message)})${codes.length > 0 ? ` ${fields(codes)}` : ''}`;
  }
  if (typeof object.outerHTML === 'string') return object.outerHTML;

  const prototype = /** @type {object | null} */ (Object.getPrototypeOf(value));
  const own = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => field.enumerable);
  const isPlain = !prototype || !Object.getPrototypeOf(prototype);
  // An object with methods is made to be asked, and keeps its state as it likes.
  const hasMethods = own.some(([, field]) => typeof field.value === 'function') || typeof object.emit === 'function';
  const keys = own.map(([key]) => key).filter((key) => (isPlain && !hasMethods) || !key.startsWith('_'));
  if (isPlain ? isWhole || !hasMethods : isWhole && !hasMethods) return fields(keys);
  if ('headers' in value && typeof object.status === 'number') return fields(['status', 'type', 'text']);
  const text = met.has(value) ? '[the same object]' : '[object]';
  met.add(value);
  return text;
}
