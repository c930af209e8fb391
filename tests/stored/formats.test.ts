// tests/fixtures/stored/N holds a run and a skill as the release that brought format N wrote them. They never change.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FORMAT_VERSION } from '../../orchestrator/contracts/common.ts';
import { loadSkills } from '../../orchestrator/skills/catalog.ts';
import { cli } from '../support/cli.ts';
import { ROOT, scratch } from '../support/repository.ts';

function stored(version) {
  const replayx = cli();
  fs.cpSync(path.join(ROOT, 'tests/fixtures/stored', String(version)), replayx.home, { recursive: true });
  const [runId] = fs.readdirSync(path.join(replayx.home, 'artifacts'));
  const skillName = fs
    .readdirSync(path.join(replayx.home, 'skills'), { recursive: true, encoding: 'utf8' })
    .find((name) => name.endsWith('.yaml'));
  const skillFile = path.join(replayx.home, 'skills', skillName!);
  return { replayx, runId, skillFile, skill: parse(fs.readFileSync(skillFile, 'utf8')) };
}

describe.each(Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1))('format %i', (version) => {
  test('its run is listed, shown, exported and verified', async () => {
    const { replayx, runId } = stored(version);
    expect(await replayx.json('verify', runId, '--trust')).toMatchObject({ status: 0, intact: true });
    expect((await replayx.json('list')).runs).toMatchObject([{ runId, outcome: 'passed' }]);
    expect((await replayx.run('show', runId)).stdout).toMatch(/PASSED[^]*\+ {2}if \(count >= 10\)/);
    const out = path.join(scratch(), 'replay.html');
    expect(await replayx.run('export', runId, '--out', out)).toMatchObject({ status: 0 });
    expect(fs.readFileSync(out, 'utf8')).toContain('Ten items cost 100');
  });

  test('its skill loads', () => {
    const { replayx, skill } = stored(version);
    expect(loadSkills(replayx.home, skill.repository)).toMatchObject([skill]);
  });
});

test('a newer run and a newer skill are refused by name', async () => {
  const { replayx, runId, skill, skillFile } = stored(FORMAT_VERSION);
  for (const file of [skillFile, path.join(replayx.home, 'artifacts', runId, 'request.json')]) {
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/(formatVersion"?: )\d+/, `$1${FORMAT_VERSION + 1}`));
  }
  expect(await replayx.json('show', runId)).toMatchObject({
    status: 2,
    error: { next: 'Upgrade ReplayX to read it.' },
  });
  expect(() => loadSkills(replayx.home, skill.repository)).toThrow('Upgrade ReplayX');
});
