import type { Failure, Frame } from '../../contracts/evidence.ts';
import { byManifest } from '../installed.ts';
import type { Errors, FrameReading, Place, PrintedError } from '../language.ts';
import { STACK_LINE } from '../printed-error.ts';
import { anySign } from '../../runners/index.ts';
import { readBuilt } from './source-map.ts';

const LOAD_ERROR_MESSAGE = [
  /^(?:Failed to (?:load url|resolve (?:import|entry)|parse source)|Transform failed|Parse fail|Unknown file extension)/,
  /^(?:The requested module .* does not provide|Named export .* not found|Package subpath .* is not defined)/,
  /^(?:Directory import .* is not supported|require\(\) of ES Module|Must use import to load|No "exports" main)/,
  /^(?:require|module|exports) is not defined in ES module scope|^Cannot use import statement outside/,
  /^\S.{0,300} - error TS\d+: /,
  // What a missing export looks like once Babel, esbuild or Vite has compiled the import.
  /^(?:\(0 ?, (?:_|import_)\w+\.\w+\)|__vi(?:te_ssr)?_import_\d+__\.\w+) is not a (?:function|constructor)/,
];
const LOADER_FRAME = new RegExp(
  String.raw`node:internal/(?:modules|vm)|node_modules/(?:@babel/parser|vite|tsx|ts-node)\b|${anySign('frame')}`,
);
const COMPILED_BY_RUNNER = new RegExp(String.raw`new Script \(node:vm.*\n.*${anySign('frame')}`);

export const errors: Errors = {
  libraries: /node_modules|\.yarn|var\/runtime/,
  installed: {
    path: /.*node_modules\/(?<name>(?:@[^/]+\/)?[^/]+)\/(?<rest>.*)/,
    foldersOf: byManifest(/^package\.json$/, /"name":\s*"([^"]+)"/),
  },
  builds: { files: /\.[cm]?js$/, mark: /^\/\/# sourceMappingURL=/m, manifest: 'package.json', read: readBuilt },
  // A name of one or two letters is a minifier's, and a bundler adds digits to others.
  missingName:
    /\((?:reading|setting) '(?<member>[A-Za-z_$][\w$]*)'\)|Cannot \w+ property '([\w$]+)'|(?<![\w$])([A-Za-z_$]{3,80})\)? is not (?:a function|a constructor|defined)/,
  refusals: [
    /(?:npm (?:error|ERR!) [Mm]issing script|npm (?:error|ERR!) could not determine executable|error Command ".*" not found)/,
    /[ [\u2009]{0,3}ERR_PNPM_(?:NO_SCRIPT|RECURSIVE_EXEC_FIRST_FAIL.*not found)/,
    /npm (?:error|ERR!) (?:network |FetchError: )?request to \S+ failed/,
    /\S*node: (?:bad option|.* is not allowed in NODE_OPTIONS)/,
    /(?:\S.{0,300}(?:\): |\d - ))?error TS\d+: /,
  ],
  isLoadError,
};

function isLoadError({ name, message, trace }: PrintedError, frames: Frame[]): boolean {
  if (name === 'TSError' || name === 'CACError' || LOAD_ERROR_MESSAGE.some((pattern) => pattern.test(message)))
    return true;
  const [thrower] = trace.split('\n').filter((line) => STACK_LINE.test(line));
  const byLoader = thrower === undefined || LOADER_FRAME.test(thrower);
  if (/^Cannot find (?:module|package) /.test(message)) {
    const dataAtRunTime = /^[^\n]*?\.json'/.test(message) && Boolean(frames[0]?.function);
    return !dataAtRunTime && (byLoader || /Require stack:| imported from /.test(trace));
  }
  // Python has an error of that name too.
  if (name !== 'SyntaxError' || /\bJSON\b/.test(message) || /File "<(?:string|unknown)>"/.test(trace)) return false;
  return byLoader || COMPILED_BY_RUNNER.test(trace);
}

/** A test that the base's types refuse, although all that it names is there, shows a bug in those types. */
export const isTypeMismatch = ({ message }: Failure): boolean =>
  /\bTS(2322|2344|2345|2578|2769)\b/.test(message) && !/\bTS(230[457]|2339|2551|2614|2724)\b/.test(message);

/** Many tools print frames as V8 does, whatever the file, so this reads all that no adapter claims. */
export function readV8Frame({ text, form }: Place): FrameReading {
  if (/(?:location: '?|test at )\S/.test(text) || !(form === 'column' || /\bat /.test(text)))
    return { style: 'mention' };
  const name =
    // V8; vitest; node:test's TAP, which drops the "at"; Firefox and Safari.
    /\bat:? (?:async )?(?:new )?([^\s(]+)(?: \[as [^\]]+\])? \(/.exec(text) ??
    /❯ ([^\s/]+) \S/.exec(text) ??
    /^\s*(?:async )?(?:new )?([^\s(/]+)(?: \[as [^\]]+\])? \(/.exec(text) ??
    /(?:^|[\s*])([\w$.]+)[/<]*@(?:\w[\w-]*:|\/)/.exec(text);
  return { style: 'stack', function: name?.[1] };
}
