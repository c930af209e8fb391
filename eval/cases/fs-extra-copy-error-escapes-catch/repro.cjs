const assert = require('node:assert/strict');
const os = require('node:os');
const path = require('node:path');
const fse = require('../..');

const dir = fse.mkdtempSync(path.join(os.tmpdir(), 'backup-'));
process.on('exit', () => fse.removeSync(dir));
fse.outputFileSync(path.join(dir, 'data', 'ledger.lock'), '');

function filter(file) {
  if (file.endsWith('.lock')) throw new Error('file is locked');
  return true;
}

async function backup() {
  try {
    await fse.copy(path.join(dir, 'data'), path.join(dir, 'backup'), { filter });
  } catch (error) {
    assert.equal(error.message, 'file is locked');
  }
}

void backup();
