import Module from 'node:module';
import path from 'node:path';

interface Configs {
  globalConfig: { reporters?: unknown[] };
}
type Read = (...values: unknown[]) => Configs | Promise<Configs>;
interface JestConfig {
  readConfig: Read;
  /** From version 24. */
  readConfigs?: Read;
}

/** Adds a reporter once Jest has read its configuration. The `--reporters` flag would replace the user's. */
export function listen(program: string, entry: string): boolean {
  if (program !== 'jest' && !entry.endsWith('/react-scripts/scripts/test.js')) return false;
  const reporter = path.join(__dirname, 'jest-reporter.cjs');
  const extend = (configs: Configs): Configs => {
    const reporters = [...(configs.globalConfig.reporters ?? [['default', {}]]), [reporter, {}]];
    return { ...configs, globalConfig: Object.freeze({ ...configs.globalConfig, reporters }) };
  };
  const load = Reflect.get(Module, '_load') as (...values: unknown[]) => unknown;
  Reflect.set(Module, '_load', function (this: unknown, ...values: unknown[]) {
    const loaded = load.apply(this, values);
    // Older versions know nothing of default exports.
    if (values[0] === reporter) return (loaded as { default: unknown }).default;
    if (values[0] !== 'jest-config') return loaded;
    const original = loaded as JestConfig;
    const name = original.readConfigs ? 'readConfigs' : 'readConfig';
    const read: Read = (...options) => {
      const configs = (original.readConfigs ?? original.readConfig)(...options);
      return 'then' in configs ? configs.then(extend) : extend(configs);
    };
    return Object.create(original, { [name]: { value: read, enumerable: true } }) as unknown;
  });
  return true;
}
