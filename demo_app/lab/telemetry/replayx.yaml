commands:
  suite: node --test test/*.test.js
telemetry:
  service: shop
  start: node --import ./src/telemetry.js src/main.js
  load: node scripts/visitors.js
  # The lab plays an hour in a few seconds.
  stepSeconds: 0.5
  runs: 4
  trials: 2
