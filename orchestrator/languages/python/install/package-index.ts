// The index that the operator's own settings name, as the gateway serves it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { GATEWAY, loginOf } from '../../../workspace/installs/installer.ts';
import type { Route } from '../../../workspace/installs/installer.ts';

/** `ofBase` is the base's own requirements file, and `environment` the checkout's virtual environment. */
export function indexOf(ofBase: string, environment: string): string {
  const { PIP_INDEX_URL, UV_DEFAULT_INDEX, UV_INDEX_URL, PIP_CONFIG_FILE, XDG_CONFIG_HOME } = process.env;
  const files = [
    PIP_CONFIG_FILE ?? [],
    path.join(environment, 'pip.conf'),
    path.join(XDG_CONFIG_HOME ?? path.join(os.homedir(), '.config'), 'pip/pip.conf'),
    path.join(os.homedir(), '.pip/pip.conf'),
    '/etc/pip.conf',
  ].flat();
  const stored = files
    .filter((file) => fs.existsSync(file))
    .map((file) => /^index[-_]url *[=:] *(\S+)/m.exec(fs.readFileSync(file, 'utf8'))?.[1]);
  const named = /^(?:-i|--index-url)[ =]+(\S+)/m
    .exec(ofBase)?.[1]
    ?.replaceAll(/\$\{(\w+)\}/g, (_, name: string) => process.env[name] ?? '');
  return [named, PIP_INDEX_URL, UV_DEFAULT_INDEX, UV_INDEX_URL, ...stored].find(Boolean) ?? 'https://pypi.org/simple';
}

/** An index may keep its files on another host. Only those that its own pages link to are fetched. */
export function routeTo(index: string): Route {
  const { url, options } = loginOf(index);
  const files: string[] = [];
  const relink = (page: string) => (text: string) =>
    text.replaceAll(/href="([^"#]+)/g, (_, link: string) => {
      const file = new URL(link.replaceAll('&amp;', '&'), page);
      return `href="${GATEWAY}files/${files.push(file.href) - 1}/${path.basename(file.pathname)}`;
    });
  return (asked) => {
    const name = /^simple\/([a-z\d][\w.-]*)\/$/i.exec(asked)?.[1];
    if (name) return { url: `${url}${name}/`, options, rewrite: relink(`${url}${name}/`) };
    const [, number, ending = ''] = /^files\/(\d+)\/[^/]+\.whl(\.metadata)?$/.exec(asked) ?? [];
    const file = files[Number(number)];
    return file ? { url: file + ending, options } : null;
  };
}
