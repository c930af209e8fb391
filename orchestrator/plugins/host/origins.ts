// Where a plugin's modules may come from. A checkout's own files never qualify, since they may be a patch's.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { isInstalled, isWithin } from '../../util/paths.ts';
import type { Origins } from '../messages.ts';

export const isPackage = (specifier: string): boolean => !/^([./#]|[a-z]+:)/.test(specifier);

/** For a module of the commit's copy: the folder of the checkout whose installed packages it gets. */
export function packagesFor({ root, copy }: Origins, parent: string): string | null {
  return copy && isWithin(copy, parent) ? path.join(root, path.relative(copy, path.dirname(parent))) : null;
}

/** Throws unless the `file` that `parent` asks for as `specifier` may be loaded. */
export function admit(origins: Origins, specifier: string, parent: string, file: string): void {
  const { root, copy, whyNoPackages, changedLines } = origins;
  const trusted = [copy, path.join(PACKAGE_ROOT, 'dist'), path.join(PACKAGE_ROOT, 'examples')];
  if (trusted.some((folder) => folder && isWithin(folder, file))) return;
  const local = path.relative(root, file);
  if (isWithin(root, file) && !isInstalled(local))
    throw new Error(
      `${local} would come from the working tree, where a patch may have changed it. Reach it by a relative path from a committed plugin, which gets its committed text`,
    );
  // A link among the checkout's packages may lead anywhere.
  const asksCheckout = isPackage(specifier)
    ? isWithin(root, parent) || packagesFor(origins, parent) !== null
    : specifier.startsWith('file:') && isWithin(root, fileURLToPath(specifier));
  if (!isWithin(root, file) && !asksCheckout) return;
  const [, name] =
    /^((?:@[^/]+\/)?[^/]+)/.exec(isPackage(specifier) ? specifier : (file.split('/node_modules/').at(-1) ?? '')) ?? [];
  const why = whyNoPackages ?? (name && mentions(changedLines, name) ? `the patch changes the package ${name}` : null);
  if (why)
    throw new Error(`${specifier} is installed in the checkout, and ${why}. Install the plugin outside the checkout`);
}

const mentions = (text: string, name: string): boolean =>
  text
    .split(name)
    .some((after, at, parts) => at > 0 && /["'/:\s]$/.test(parts[at - 1] ?? '') && /^["'/@:]/.test(after));
