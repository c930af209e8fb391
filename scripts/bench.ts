// Runs the benchmarks in scripts/bench, or those named. NAME:PART,PART picks parts of one.
import './build.ts';
import fs from 'node:fs';
import path from 'node:path';

// These would add the same time to every start of Node, and flatter each ratio against it.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

const folder = path.join(import.meta.dirname, 'bench');
const all = fs.readdirSync(folder).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2).map((word) => word.replace(/:.*/, '')) : all;
for (const name of wanted) {
  if (!all.includes(name)) throw new Error(`There is no benchmark "${name}". Choose from: ${all.join(', ')}.`);
  console.log(`\n${name}`);
  const started = performance.now();
  await import(path.join(folder, `${name}.bench.ts`));
  console.log(`  (${Math.round((performance.now() - started) / 1000)} s)`);
}
