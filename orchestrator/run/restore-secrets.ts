// A bundle holds no secret, so a process that was not given a run's secrets must find them again.
import { parseDocument, visit } from 'yaml';
import { OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import { stringsIn } from '../text/prose.ts';
import { decodeLoosely, readInside } from '../text/read-file.ts';
import type { Secrets } from '../text/secrets.ts';
import { tryGit } from '../workspace/git.ts';
import type { Project } from '../workspace/project.ts';

/** Takes what is missing from the checkout, or else says all that the operator must provide. */
export async function restoreSecrets(
  secrets: Secrets,
  project: Project,
  { settings, base }: Pick<Request, 'settings' | 'base'>,
  carried: Map<string, Buffer>,
): Promise<void> {
  const lacking = stringsIn(settings).filter((text) => secrets.missingIn(text).length > 0);
  const configured = lacking.length > 0 ? await configuredTexts(project, base) : [];
  for (const command of lacking) secrets.restoreCommand(command, configured);

  const steps = [...new Set(lacking)].flatMap((command) =>
    secrets.missingIn(command).map((name) => `Set ${name} in the environment, for \`${command}\`.`),
  );
  for (const [file, stored] of carried) {
    if (!secrets.lacksFor(stored)) continue;
    const content = readInside(project.root, file);
    if (content && secrets.restoreFile(file, stored, content)) continue;
    steps.push(
      content
        ? `Put back ${file} as the run had it: the one in ${project.root} differs from the bundle's carried/${file}.`
        : `Put ${file} into ${project.root}, as the bundle's carried/${file} has it but with its secrets.`,
    );
  }
  if (steps.length > 0) throw new OperatorError('The run needs secrets, which are never stored.', steps.join(' '));
}

/** Every text in replayx.yaml, as the checkout and as the base have it. */
async function configuredTexts({ dir }: Project, base: string): Promise<string[]> {
  const committed = await tryGit(['cat-file', 'blob', `${base}:./replayx.yaml`], { cwd: dir });
  const texts: string[] = [];
  for (const content of [readInside(dir, 'replayx.yaml'), committed.stdout]) {
    visit(parseDocument(content ? decodeLoosely(content) : ''), {
      Scalar(_, { value }) {
        if (typeof value === 'string') texts.push(value.trim());
      },
    });
  }
  return texts;
}
