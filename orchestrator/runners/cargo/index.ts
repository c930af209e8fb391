import type { Runner, WantedTest } from '../runner.ts';
import { DOES_NOT_COMPILE } from '../shared/compiled.ts';
import { EXAMPLE, focus, TEST } from './focus.ts';
import { readManifest } from './manifest.ts';

export const cargo: Runner = {
  name: 'cargo',
  programs: ['cargo test'],
  detect: {
    files: ['Cargo.toml'],
    suite: ({ has, read }) =>
      has('Cargo.toml') ? `cargo test${readManifest(read('Cargo.toml')).skipsMembers ? ' --workspace' : ''}` : null,
  },
  tests: {
    files: /\.rs$/,
    declares: new RegExp(`${TEST.source}|${EXAMPLE.source}`, 'm'),
    manifests: ['Cargo.toml'],
    focus,
    place:
      "Put a new file in `tests/` beside the crate's Cargo.toml, and name it `NAME.rs`. It sees only what the crate makes public, and marks each test with `#[test]`.",
    separator: '_',
    needsUsualName: true,
    usualName: (stem) => `${stem}.rs`,
    write,
  },
  results: { standIn: { program: 'cargo', words: ['test', 't'], probe: 'cargo-test.cjs' } },
  signs: { stopsAtCrash: true, loadError: DOES_NOT_COMPILE },
};

function write({ words, command, depth }: WantedTest): string[] {
  const hashes = '#'.repeat(command.split('#').length);
  return [
    '#[test]',
    `fn regression_${words.join('_')}() {`,
    `    let command = r${hashes}"${command}"${hashes};`,
    '    let run = std::process::Command::new("sh")',
    '        .args(["-c", command])',
    // A test starts in its crate's folder, which holds `tests`.
    ...(depth > 1 ? [`        .current_dir("${'../'.repeat(depth - 1)}")`] : []),
    '        .output()',
    '        .unwrap();',
    '    assert!(run.status.success(), "{:?}", run);',
    '}',
  ];
}
