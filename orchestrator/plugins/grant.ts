// A run's folder may come from anyone, so it is not enough that its request names a module.
import { sign } from 'node:crypto';
import { signingKey } from '../bundle/keys.ts';
import type { PluginGrant } from '../contracts/plugins.ts';
import type { Request } from '../contracts/request.ts';

/** Lets this home's runs in `repo` load these modules. Ed25519 gives the same signature each time. */
export function grantFor(home: string, repo: string, modules: string[], commit: string): PluginGrant {
  const statement = Buffer.from(JSON.stringify(['plugins', repo, modules, commit]));
  return { commit, signature: sign(null, statement, signingKey(home)).toString('base64') };
}

/** The commit that a request's plugins are taken from. Null unless this home granted them. */
export function grantedCommit(home: string, { repo, settings, pluginGrant }: Request): string | null {
  if (!pluginGrant) return null;
  const { commit, signature } = pluginGrant;
  return signature === grantFor(home, repo, settings.plugins ?? [], commit).signature ? commit : null;
}
