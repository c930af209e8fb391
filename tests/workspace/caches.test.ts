// The operator's module and build caches: warm in a copy, never spoiled, and never a stand-in for the copy's own code.
import { execSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { commit, repository, scratch, write } from '../support/repository.ts';
import { bubblewrapWith, digestOf, newHome, open, OVERLAYS } from './support.ts';

const shell = (cwd, command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A module that only the cache has, and that the checkout has built. */
function goProject() {
  const [home, proxy] = [newHome(), scratch()];
  const module = { 'go.mod': 'module example.test/tax\n', 'tax.go': 'package tax\n\nfunc Rate() int { return 20 }\n' };
  write(path.join(proxy, 'example.test/tax@v1.0.0'), module);
  write(proxy, {
    'example.test/tax/@v/v1.0.0.mod': module['go.mod'],
    'example.test/tax/@v/v1.0.0.info': '{ "Version": "v1.0.0" }',
  });
  shell(proxy, 'jar -cMf example.test/tax/@v/v1.0.0.zip example.test/tax@v1.0.0/*');
  const repo = repository({
    'go.mod': 'module shop\n\ngo 1.18\n\nrequire example.test/tax v1.0.0\n',
    'main.go': 'package main\n\nimport "example.test/tax"\n\nfunc main() { println(tax.Rate()) }\n',
  });
  write(home, { '.config/go/env': `GOFLAGS=-modcacherw\nGOPROXY=https://me:s3cret@proxy.invalid\n` });
  shell(
    repo,
    `export GOPROXY=file://${proxy} GOSUMDB=off; go mod download example.test/tax && go build ./... && rm shop`,
  );
  commit(repo, {});
  return { home, repo };
}

const pom = (name) => `<project><groupId>test.shop</groupId><artifactId>${name}</artifactId></project>`;

describe.runIf(hasSandbox()).each(OVERLAYS)('%s', (overlays) => {
  test.runIf(has('go', 'go version') && has('jar'))(
    "Go finds its modules and builds, and not its proxy's login",
    async () => {
      const { home, repo } = goProject();
      const before = digestOf(home);
      const run = await open(repo, {}, scratch(), await bubblewrapWith(overlays));
      expect((await run('go build -v ./... && ./shop')).output.tail).toMatch(/^(shop\n)?20\n$/);
      const rewrites = new Map([['main.go', 'package main\n\nfunc main() { println(7) }\n']]);
      expect((await run('go run . && go env GOFLAGS; go env | grep s3cret', { rewrites })).output.tail).toBe(
        '7\n-modcacherw\n',
      );
      await run('rm -rf ~/go/pkg/mod/* ~/.cache/go-build/*');
      expect(digestOf(home)).toBe(before);
    },
  );

  test.runIf(has('cargo'))(
    "cargo builds only the copy's own crates, whatever the checkout built and when",
    async () => {
      const home = newHome();
      const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\n`;
      const fetched = repository({ 'Cargo.toml': manifest('tax'), 'src/lib.rs': 'pub const RATE: u32 = 20;' });
      const repo = repository({
        '.gitignore': 'target\n',
        'Cargo.toml': `${manifest('shop')}[dependencies]\ntax = { git = "file://${fetched}" }\nprice = { path = "price" }\n`,
        'src/main.rs': 'fn main() { println!("{}", tax::RATE + price::NET) }',
        'price/Cargo.toml': manifest('price'),
        'price/src/lib.rs': 'pub const NET: u32 = 100;',
      });
      write(home, {
        '.cargo/credentials.toml': '[registry]\ntoken = "s3cret"\n',
        '.cargo/config.toml': '[alias]\nstart = "run"\n[registries.ours]\ntoken = "s3cret"\n',
      });
      shell(repo, 'cargo generate-lockfile');
      commit(repo, {});
      // An editor builds uncommitted work while the run goes on, so that build is newer than any copy.
      write(repo, { 'price/src/lib.rs': 'pub const NET: u32 = 900;' });
      shell(repo, 'cargo build && find target -type f -exec touch -d tomorrow {} +');
      const before = digestOf(home) + digestOf(`${repo}/target`);

      const run = await open(repo, {}, scratch(), await bubblewrapWith(overlays));
      const { tail } = (await run('cargo start')).output;
      expect(tail).toMatch(/Compiling price[^]*\n120\n$/);
      expect(tail).not.toContain('Compiling tax');
      expect((await run('test -e target/debug/shop || grep -rs s3cret ~/.cargo')).exitCode).not.toBe(0);
      await run('rm -rf target/debug/*/* ~/.cargo/git/*');
      expect(digestOf(home) + digestOf(`${repo}/target`)).toBe(before);
    },
  );

  test("Maven and Gradle get their downloads, and neither logins nor the checkout's installed modules", async () => {
    const home = newHome();
    const repo = repository({ 'pom.xml': pom('all'), 'core/pom.xml': pom('core'), 'build.gradle': '' });
    const [own, other] = ['.m2/repository/test/shop/core', '.m2/repository/org/tax/tax/1'];
    write(home, {
      [`${own}/2/core-2.jar`]: 'installed',
      [`${own}/2/_remote.repositories`]: 'core-2.jar>=\n',
      [`${own}/1/core-1.jar`]: 'released ',
      [`${own}/1/_remote.repositories`]: 'core-1.jar>ours=\n',
      [`${other}/tax-1.jar`]: 'tax ',
      [`${other}/_remote.repositories`]: 'tax-1.jar>ours=\n',
      '.m2/settings-security.xml': 's3cret',
      '.m2/settings.xml': `<settings><servers><server><password>s3cret</password></server></servers>
        <mirrors><mirror><id>ours</id><url>https://me:s3cret@repo.invalid/s3cret/</url></mirror></mirrors>
        <profiles><profile><properties><key>s3cret</key></properties></profile></profiles></settings>`,
      '.gradle/gradle.properties': 'repoPassword=s3cret\n',
      '.gradle/init.d/login.gradle': 's3cret',
      '.gradle/caches/build-cache-1/result': 's3cret',
      '.gradle/caches/modules-2/files-2.1/org.tax/tax.jar': 'gradle ',
    });
    const before = digestOf(home);
    const sandbox = await bubblewrapWith(overlays);
    const run = await open(repo, {}, scratch(), sandbox);
    const jars = `cd; cat ${own}/*/*.jar ${other}/*.jar .gradle/caches/*/*/*/*.jar`;
    const writes = `echo >>${other}/_remote.repositories && touch .gradle/lock .gradle/caches/modules-2/lock`;
    expect((await run(`${jars}; ${writes} && cat .m2/settings.xml; grep -Rs s3cret .m2 .gradle`)).output.tail).toBe(
      'released tax gradle <settings><mirrors><mirror><id>ours</id><url>https://repo.invalid/</url></mirror></mirrors></settings>',
    );

    // What the set-up installs is there for its own tree's commands, and for no other's.
    const setup = `test ! -e ~/${own}/2/core-2.jar && mkdir -p ~/${own}/2 && cp core/pom.xml ~/${own}/2/core-2.jar`;
    const built = await open(repo, { setup }, scratch(), sandbox);
    const show = `cat ~/${own}/2/core-2.jar`;
    expect((await built(show)).output.tail).toBe(pom('core'));
    expect((await built(show, { rewrites: new Map([['core/pom.xml', 'patched']]) })).output.tail).toBe('patched');
    expect((await built(show)).output.tail).toBe(pom('core'));
    expect(digestOf(home)).toBe(before);
  });
});

test.runIf(has('go', 'go version') && has('jar'))(
  'where nothing can be mounted, a build goes to a mirror',
  async () => {
    const { home, repo } = goProject();
    const before = digestOf(home);
    const run = await open(repo, {}, scratch(), unconfined);
    const rewrites = new Map([['more.go', 'package main\n\nfunc init() { println(7) }\n']]);
    expect((await run('go run .', { rewrites })).output.tail).toBe('7\n20\n');
    expect(digestOf(home)).toBe(before);
  },
);

test.runIf(hasSandbox() && has('cargo'))(
  'a patch to a vendored crate is built, although cargo takes it for unchanged',
  async () => {
    newHome();
    const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\n`;
    const repo = repository({
      '.gitignore': 'target\n',
      '.cargo/config.toml': '[source.crates-io]\nreplace-with = "ours"\n[source.ours]\ndirectory = "vendor"\n',
      'Cargo.toml': `${manifest('shop')}[dependencies]\ntax = "1"\n`,
      'src/main.rs': 'fn main() { println!("{}", tax::RATE) }',
      'vendor/tax/.cargo-checksum.json': '{ "files": {} }',
      'vendor/tax/Cargo.toml': manifest('tax'),
      'vendor/tax/src/lib.rs': 'pub const RATE: u32 = 20;',
    });
    shell(repo, 'cargo build --offline');
    commit(repo, {});
    const rewrites = new Map([['vendor/tax/src/lib.rs', 'pub const RATE: u32 = 7;']]);
    expect((await (await open(repo))('cargo run --quiet', { rewrites })).output.tail).toBe('7\n');
  },
);

test.runIf(hasSandbox() && has('go', 'go version'))(
  "a Go test that the checkout's cache has a result for is run",
  async () => {
    newHome();
    const test = 'package shop\n\nimport "testing"\n\nfunc TestNothing(t *testing.T) {}\n';
    const repo = repository({ 'go.mod': 'module shop\n', 'shop_test.go': test });
    expect(shell(repo, 'go test -vet=off . && go test -vet=off .')).toContain('(cached)');
    expect((await (await open(repo))('go test -vet=off .', { bare: true })).output.tail).toMatch(
      /^ok\s+shop\s+[\d.]+s/,
    );
  },
);
