import { MAX_ATTEMPTS } from './config.js';

export class JobStore {
  #jobs = new Map();

  constructor(now) {
    this.now = now;
  }

  add(type, payload, { key = null, maxAttempts = MAX_ATTEMPTS } = {}) {
    const id = this.#jobs.size + 1;
    this.#jobs.set(id, { id, type, payload, key, maxAttempts, state: 'waiting', attempts: 0, dueAt: this.now() });
    return this.get(id);
  }

  get(id) {
    if (!this.#jobs.has(id)) throw new Error(`There is no job ${id}`);
    return this.#jobs.get(id);
  }

  inState(...states) {
    return [...this.#jobs.values()].filter((job) => states.includes(job.state));
  }
}
