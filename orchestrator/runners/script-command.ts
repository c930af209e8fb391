import path from 'node:path';
import { quote } from 'shell-quote';
import { languageOf } from '../languages/index.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { runEachScript, SCRIPT_TESTS } from './shared/scripts.ts';

/** A command that runs the operator's file as a program of its own, whose exit code is its result. */
export async function scriptCommand(
  { store, project, settings }: Pick<Workspace, 'store' | 'project' | 'settings'>,
  file: string,
  text: string,
): Promise<string | null> {
  const script = quote([`./${path.relative(project.folder, file)}`]);
  const { failing, suite, healthy } = settings.commands;
  const commands = await withScripts(store, project.head, project.folder, suite ?? healthy ?? failing ?? '');
  if (SCRIPT_TESTS.files.test(file)) return runEachScript([script], commands);
  const program = /^#! *(?:\S*\/env +(?:-S +)?)?(.*\S)/.exec(text)?.[1];
  const start = languageOf(file, text)?.runsScript?.(program, commands) ?? program;
  return start ? `${start} ${script}` : null;
}
