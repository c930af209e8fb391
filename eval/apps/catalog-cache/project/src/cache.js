export class Cache {
  #values = new Map();
  #loading = new Map();

  constructor(lifetime, now) {
    this.lifetime = lifetime;
    this.now = now;
  }

  async through(key, load) {
    const kept = this.#values.get(key);
    if (kept && kept.until > this.now()) return kept.value;
    if (!this.#loading.has(key)) {
      const loading = load()
        .then((value) => {
          this.#values.set(key, { value, until: this.now() + this.lifetime });
          return value;
        })
        .finally(() => this.#loading.delete(key));
      this.#loading.set(key, loading);
    }
    return this.#loading.get(key);
  }

  drop(key) {
    this.#values.delete(key);
  }
}
