// @ts-check
// Reads RSpec 3's examples by name. To use it, put this into replayx.yaml:
//
//   plugins: [replayx/examples/plugins/rspec.mjs]
import { definePlugin } from 'replayx/plugin';

// It writes a row for each event. A formatter would replace the project's own, and requiring json would change what its code can call.
const LISTENER = String.raw`
module ReplayxListener
  ROOT = Dir.pwd
  LOG = File.open(File.join(__dir__, "#{Process.pid}-#{Time.now.to_f}.tsv"), 'ab').tap { |file| file.sync = true }
  # An RSpec that a test starts is not the suite's.
  ENV['SPEC_OPTS'] = ENV['SPEC_OPTS']&.sub(/ ?--require '[^']*replayx_listener\.rb'/, '')

  def self.row(*fields)
    escaped = fields.map { |field| field.to_s.b.gsub(/[%\t\n]/) { |char| format('%%%02X', char.ord) } }
    LOG.write(escaped.join("\t") + "\n")
  end

  def self.text_of(error)
    error && ["#{error.class}: #{error.message}", *error.backtrace].map(&:b).join("\n")
  end

  def start(count, *)
    ReplayxListener.row('start', count)
    super
  end

  def example_finished(example)
    data, result = example.metadata, example.execution_result
    groups = example.example_group.parent_groups.reverse.map(&:description)
    # RSpec would name a one-liner after its values, or after its line.
    title = data[:description_args].empty? ? '(example)' : example.description
    file = File.expand_path(data[:rerun_file_path], ROOT)
    ReplayxListener.row(result.status, data[:scoped_id], file, ReplayxListener.text_of(result.exception), *groups, title)
    super
  end

  def notify_non_example_exception(error, context)
    file = context[/while loading (\S+\.rb)/, 1]
    ReplayxListener.row('error', '', file && File.expand_path(file, ROOT), ReplayxListener.text_of(error))
    super
  end

  def finish
    ReplayxListener.row('finish')
    super
  end
end
RSpec::Core::Reporter.prepend(ReplayxListener)
`;

/** @type {Record<string, import('replayx/plugin').TestResult['status']>} */
const STATUSES = { passed: 'passed', failed: 'failed', pending: 'skipped', error: 'failed' };

/** @type {(log: string) => import('replayx/plugin').TestReport} */
function reportOf(log) {
  // What follows the last line break was cut off.
  const lines = log.split('\n').slice(0, -1);
  const rows = lines.map((line) => line.split('\t').map(decodeURIComponent));
  const having = (/** @type {string} */ event) => rows.filter(([first]) => first === event);
  const tests = rows
    // Examples of one name are numbered in the order of their file, whatever order they ran in.
    .sort(([, a = ''], [, b = '']) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([event = '', , file, error, ...titles]) => {
      const status = STATUSES[event];
      // An object's address differs from run to run.
      const stable = titles.map((title) => title.replaceAll(/:0x[\da-f]+/g, ''));
      return status ? { titles: stable, status, ...(file && { file }), ...(error && { error }) } : [];
    });
  const expected = having('start').reduce((sum, [, count]) => sum + Number(count), 0);
  return { complete: having('finish').length > 0 && tests.length - having('error').length === expected, tests };
}

export default definePlugin({
  name: 'rspec',
  version: '1.0.0',
  runners: [
    {
      name: 'rspec',
      program: 'rspec',
      call: /(?:bundle exec )?(?<!\S)(?:\S*\/)?rspec(?!\S)/,
      flags: /(?:-I|-r|--require|-O|--options|--default-path)[ =]?[^\s-]\S*/,
      testFiles: /_spec\.rb$/,
      declares: /^\s*(?:RSpec\.describe|describe)\b/m,
      settings: ['.rspec', '.rspec-local'],
      prepare: ({ folder, variables: { SPEC_OPTS = '' } }) => ({
        files: { 'replayx_listener.rb': LISTENER },
        variables: { SPEC_OPTS: `${SPEC_OPTS} --require '${folder}/replayx_listener.rb'`.trim() },
      }),
      read: ({ files }) => Object.values(files).map(reportOf),
    },
  ],
});
