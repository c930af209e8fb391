import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWiki } from '../src/index.js';

const USERS = ['al', 'bea', 'cal', 'dee'];

function company() {
  const wiki = createWiki();
  wiki.syncTeam('all', ['user:al', 'team:ops', 'team:unsent']);
  wiki.syncTeam('ops', ['user:bea', 'team:night']);
  wiki.syncTeam('night', ['user:cal']);
  wiki.addFolder('docs');
  wiki.addPage('plan', 'docs', 'plan');
  return wiki;
}

function assertReaders(wiki, readers) {
  for (const user of USERS) {
    if (readers.includes(user)) assert.equal(wiki.read(user, 'plan'), 'plan');
    else assert.throws(() => wiki.read(user, 'plan'), /Forbidden/);
    assert.deepEqual(wiki.search(user, 'plan'), readers.includes(user) ? ['plan'] : []);
  }
  assert.deepEqual(wiki.audience('plan'), readers);
}

test('a share reaches down through every team, and follows each sync', () => {
  const wiki = company();
  wiki.share('docs', 'team:all', 'editor');
  assertReaders(wiki, ['al', 'bea', 'cal']);
  wiki.edit('cal', 'plan', 'plan');
  wiki.syncTeam('unsent', ['user:dee']);
  wiki.syncTeam('night', []);
  assertReaders(wiki, ['al', 'bea', 'dee']);
});

test('a share does not reach up, unless the teams list each other', () => {
  const wiki = company();
  wiki.share('docs', 'team:night', 'viewer');
  assertReaders(wiki, ['cal']);
  wiki.syncTeam('night', ['user:cal', 'team:ops']);
  assertReaders(wiki, ['bea', 'cal']);
});

test('a block reaches down too', () => {
  const wiki = company();
  wiki.share('docs', 'team:all', 'viewer');
  wiki.share('plan', 'user:cal', 'editor');
  wiki.block('docs', 'team:ops');
  assertReaders(wiki, ['al']);
});
