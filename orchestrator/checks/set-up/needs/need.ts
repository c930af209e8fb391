import type { Settings } from '../../../contracts/settings.ts';

/** One thing that replayx.yaml can give to commands. It holds a name, and never a secret's value. */
export type Need = { key: 'copy' | 'env' | 'setup'; name: string } | { key: 'services'; name: string; port: number };

/** The needs as replayx.yaml has them. */
export interface Lines {
  setup?: string;
  copy?: string[];
  env?: string[];
  services?: Record<string, { port: number }>;
}

export function linesOf(needs: Need[]): Lines {
  const [steps, copy, env] = (['setup', 'copy', 'env'] as const).map((wanted) => {
    const names = needs.filter(({ key }) => key === wanted).map(({ name }) => name);
    return names.length > 0 ? names : undefined;
  });
  const services = needs.flatMap((need) =>
    need.key === 'services' ? [[need.name, { port: need.port }] as const] : [],
  );
  return {
    setup: steps?.join(' && '),
    copy,
    env,
    services: services.length > 0 ? Object.fromEntries(services) : undefined,
  };
}

export function settingsWith(settings: Settings, needs: Need[]): Settings {
  const { setup = settings.setup, copy = [], env = [], services = {} } = linesOf(needs);
  const local = Object.entries(services).map(([name, { port }]) => [name, { host: '127.0.0.1', port }] as const);
  return {
    ...settings,
    setup,
    copy: [...settings.copy, ...copy],
    env: [...settings.env, ...env],
    services: { ...settings.services, ...Object.fromEntries(local) },
  };
}
