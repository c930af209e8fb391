import { GONE_AFTER_MS } from './config.js';

export class Workers {
  #lastSeen = new Map();

  constructor(now) {
    this.now = now;
  }

  seen(worker) {
    this.#lastSeen.set(worker, this.now());
  }

  list() {
    return [...this.#lastSeen].map(([name, at]) => ({ name, gone: this.now() - at >= GONE_AFTER_MS }));
  }
}
