module.exports = async (load, assert) => {
  const pRetry = load('index.js').default;
  const failingTimes = (count) => (attempt) => {
    if (attempt <= count) throw new Error('busy');
    return attempt;
  };
  assert.equal(await pRetry(failingTimes(3), { minTimeout: 1, shouldRetry: undefined }), 4);
  assert.equal(await pRetry(failingTimes(2), { minTimeout: 1, onFailedAttempt: undefined }), 3);
  await assert.rejects(pRetry(failingTimes(1), { minTimeout: 1, shouldRetry: () => false }), /busy/);
  await assert.rejects(pRetry(failingTimes(1), { minTimeout: 1, retries: 0 }), /busy/);
  const hookFails = () => {
    throw new TypeError('hook');
  };
  await assert.rejects(pRetry(failingTimes(1), { minTimeout: 1, shouldRetry: hookFails }), /hook/);
};
