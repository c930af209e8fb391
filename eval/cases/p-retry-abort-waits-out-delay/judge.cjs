module.exports = async (load, assert) => {
  const { setTimeout } = require('node:timers/promises');
  const pRetry = load('index.js').default;
  const fail = () => {
    throw new Error('busy');
  };
  const outcome = (input, options) =>
    Promise.race([
      pRetry(input, { minTimeout: 9000, unref: true, ...options }).catch((error) => error.message),
      setTimeout(50, 'waiting'),
    ]);
  for (const hook of ['onFailedAttempt', 'shouldRetry', 'shouldConsumeRetry']) {
    const stop = new AbortController();
    const abort = () => {
      stop.abort(new Error(hook));
      return true;
    };
    assert.equal(await outcome(fail, { signal: stop.signal, [hook]: abort }), hook);
  }
  assert.equal(
    await outcome(fail, { signal: new AbortController().signal, retries: 1, onFailedAttempt() {} }),
    'waiting',
  );
};
