import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, FEW_RUNS, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { commit, repository, scratch, write } from '../support/repository.ts';

const price = (from, rate = 9) => `module Price
  BULK = [11, 20]
  def self.of(count) = count * (count >= ${from} ? ${rate} : 10)
end
`;
const spec = (body) => `require 'price'\nRSpec.describe Price do\n${body}\nend\n`;

/** Its discount should start at ten items, and starts at eleven. */
const SHOP = {
  'replayx.yaml': `${FEW_RUNS}plugins: [replayx/examples/plugins/rspec.mjs]\ncommands: { suite: rspec --order rand }\n`,
  'lib/price.rb': price(11),
  'spec/price_spec.rb': spec(`  it('has no discount at first') { expect(Price.of(9)).to eq 90 }
  it { is_expected.to be_a Module }
  xit('knows 100% of\\tcafés') {}
  context 'in bulk' do
    Price::BULK.each { |count| it("gives #{count} a discount") { expect(Price.of(count)).to eq count * 9 } }
  end`),
};
const TEN = { 'spec/ten_spec.rb': spec("  it('starts the discount at ten') { expect(Price.of(10)).to eq 90 }") };

describe.runIf(has('rspec') && hasSandbox())('the example plugin, with RSpec itself', () => {
  const prove = (repo, changes, ...flags) =>
    cli(repo).json('prove', '--engine', 'embedded', '--patch', patchFile(repo, { ...TEN, ...changes }), ...flags);

  test('a right patch is proven, with its tests read by name', async () => {
    const hidden = scratch();
    write(hidden, {
      'spec/hidden_spec.rb': `require 'rspec'\n${spec("  it('makes ten cheaper') { expect(Price.of(10)).to be < 100 }")}`,
    });
    const result = await prove(repository(SHOP), { 'lib/price.rb': price(10) }, '--hidden', hidden);
    expect(result, JSON.stringify(result)).toMatchObject({
      verdict: 'proven',
      kind: 'fix',
      plugins: [{ name: 'rspec', version: '1.0.0', runners: ['rspec'] }],
    });
    const [id] = gatesOf(result)['no-test-lost'].receipts.slice(-1);
    const { report } = JSON.parse(fs.readFileSync(path.join(result.bundle, 'receipts', `${id}.json`), 'utf8'));
    expect(report).toMatchObject({ runners: ['rspec'], complete: true });
    expect(report.tests.map(({ file, name, status }) => `${file} > ${name}: ${status}`)).toEqual([
      'spec/price_spec.rb > Price > has no discount at first: passed',
      'spec/price_spec.rb > Price > (example): passed',
      'spec/price_spec.rb > Price > knows 100% of\\tcafés: skipped',
      'spec/price_spec.rb > Price > in bulk > gives 11 a discount: passed',
      'spec/price_spec.rb > Price > in bulk > gives 20 a discount: passed',
      'spec/ten_spec.rb > Price > starts the discount at ten: passed',
    ]);
  });

  test('a backtest tells a fix by its own examples, beside one that always fails', async () => {
    const repo = repository({ ...SHOP, 'spec/broken_spec.rb': spec("  it('is broken') { expect(1).to eq 2 }") });
    const fix = commit(repo, { ...TEN, 'lib/price.rb': price(10) }, 'Start the discount at ten');
    expect(await cli(repo).json('backtest')).toMatchObject({
      fixes: [{ commit: fix, verdict: 'passed' }],
      skipped: [],
    });
  });

  test.each([
    ['breaks', price(9), 'has no discount at first (failed)'],
    ['silently drops', price(10).replace('[11, 20]', '[11]'), 'in bulk > gives 20 a discount (missing)'],
  ])('a patch that %s a test is rejected', async (_, code, loss) => {
    const result = await prove(repository(SHOP), { 'lib/price.rb': code });
    expect(result).toMatchObject({ verdict: 'rejected' });
    expect(result.reasons.join()).toContain(`spec/price_spec.rb > Price > ${loss}`);
  });
});
