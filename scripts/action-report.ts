// usage: action-report.ts BUNDLE FOLDER. Writes the Action's comment, and the saved tests that it offers, into FOLDER.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { Bundle } from '../orchestrator/bundle/bundle.ts';
import { inside } from '../orchestrator/bundle/files.ts';
import { savedTestFile, unexplainedIn } from '../orchestrator/contracts/difference-words.ts';
import { reviewComment } from '../orchestrator/delivery/review-comment.ts';

const [dir = '', folder = ''] = process.argv.slice(2);
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: job = '', ARTIFACT } = process.env;
const bundle = Bundle.open(dir);
const summary = bundle.dataOf('postmortem')?.summary;
if (!summary) throw new Error(`${dir} is not a finished run.`);

for (const { test } of unexplainedIn(summary))
  fs.cpSync(inside(bundle.dir, savedTestFile(test)), inside(path.resolve(folder, 'tests'), test));
const url = `${server}/${repository}/actions/runs/${job}`;
const keep = `${quote(['gh', 'run', 'download', job, '--name', `${ARTIFACT}-tests`])} --dir "$(git rev-parse --show-toplevel)"`;
fs.writeFileSync(path.join(folder, 'comment.md'), `${reviewComment(bundle, summary, { url, keep })}\n`);
