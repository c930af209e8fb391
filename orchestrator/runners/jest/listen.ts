import Module from 'node:module';
import path from 'node:path';

interface Configs {
  globalConfig: { reporters?: unknown[] };
}
interface JestConfig {
  readConfigs: (...values: unknown[]) => Configs | Promise<Configs>;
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
    if (values[0] !== 'jest-config') return loaded;
    const readConfigs: JestConfig['readConfigs'] = (...options) => {
      const configs = (loaded as JestConfig).readConfigs(...options);
      return 'then' in configs ? configs.then(extend) : extend(configs);
    };
    return Object.create(loaded as object, { readConfigs: { value: readConfigs, enumerable: true } }) as unknown;
  });
  return true;
}
