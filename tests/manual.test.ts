import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const ROOT = path.resolve(import.meta.dirname, '..');
const PAGES = ['.', 'Docs', 'dashboard', 'demo_app', 'incidents', 'skills', 'slack'].flatMap((folder) =>
  fs.readdirSync(path.join(ROOT, folder)).flatMap((name) => (name.endsWith('.md') ? path.join(folder, name) : [])),
);

const proseOf = (page: string) => fs.readFileSync(path.join(ROOT, page), 'utf8').replaceAll(/^```[^]*?^```/gm, '');
const exists = (file: string) => fs.existsSync(path.join(ROOT, file));
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const links = [...proseOf(page).matchAll(/]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return !exists(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every source path in the engineering guide exists', () => {
  const paths = [...proseOf('Docs/ENGINEERING.md').matchAll(/`(?!dist\/)([\w-]+\/(?:[\w./-]*(?:\.[jt]s|\/))?)`/g)];
  expect(paths.length).toBeGreaterThan(0);
  expect(paths.map(([, file]) => file).filter((file) => !exists(file) && !exists(`orchestrator/${file}`))).toEqual([]);
});
