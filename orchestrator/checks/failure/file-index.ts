/** Finds repository files by the end of their path. */
export interface FileIndex {
  has(file: string): boolean;
  /** The file with this whole path, or the only one that ends so. Null when several do; undefined when none does. */
  endingIn(suffix: string): string | null | undefined;
}

const indexes = new WeakMap<readonly string[], FileIndex>();

/** Built once for each array, which must not change afterwards. */
export function fileIndex(files: readonly string[]): FileIndex {
  const index = indexes.get(files) ?? build(files);
  indexes.set(files, index);
  return index;
}

function build(files: readonly string[]): FileIndex {
  // macOS prints accents decomposed, and git stores them either way.
  const whole = new Map(files.map((file) => [file.normalize(), file]));
  const suffixes = new Map<string, string | null>();
  for (const [name, file] of whole) {
    for (let slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      const suffix = name.slice(slash + 1);
      suffixes.set(suffix, suffixes.has(suffix) ? null : file);
    }
  }
  return { has: (file) => whole.has(file), endingIn: (suffix) => whole.get(suffix) ?? suffixes.get(suffix) };
}
