import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../orchestrator/intake/settings.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { repository, write } from '../support/repository.ts';
import { cli, SHOP } from '../support/cli.ts';

const settingsOf = async (repo) => readSettings(await openProject(repo));

test('init writes the detected suite, with examples that are valid, and never overwrites', async () => {
  const { 'replayx.yaml': _, ...files } = SHOP;
  const repo = repository(files);
  const file = path.join(repo, 'replayx.yaml');
  expect((await cli(repo).run('init')).status).toBe(0);
  expect((await settingsOf(repo)).commands).toEqual({ suite: 'npm test' });

  const uncommented = fs.readFileSync(file, 'utf8').replace(/^# (?=[a-z]+: )/gm, '');
  write(repo, { 'replayx.yaml': uncommented });
  expect(await settingsOf(repo)).toMatchObject({ setup: 'npm run build', services: { database: { port: 5432 } } });
  expect(await cli(repo).run('init')).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
  expect(fs.readFileSync(file, 'utf8')).toBe(uncommented);
});

test('init says when it found no test command', async () => {
  const repo = repository({});
  expect((await cli(repo).run('init')).stdout).toContain('No test command was found');
  expect((await settingsOf(repo)).commands).toEqual({});
});

test('doctor passes outside a repository, and fails on a broken replayx.yaml', async () => {
  expect(await cli().json('doctor')).toMatchObject({ status: 0, ok: true });
  const { status, checks } = await cli(repository({ 'replayx.yaml': 'budgets: 3' })).json('doctor');
  expect(status).toBe(2);
  expect(checks).toContainEqual({ name: 'project', status: 'problem', text: expect.stringContaining('budgets') });
});
