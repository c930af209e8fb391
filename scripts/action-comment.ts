// Posts the Action's comment. The job's summary has the same text, so a token that may not write only warns.
import fs from 'node:fs';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import { connectForge } from '../orchestrator/delivery/forges/index.ts';
import { saveReviewComment } from '../orchestrator/delivery/review-comment.ts';

const { GITHUB_REPOSITORY: repository = '', PULL, ARTIFACT = '', COMMENT = '' } = process.env;
try {
  const forge = connectForge(process.env);
  if (!forge) throw new Error('The job has no token.');
  await saveReviewComment(forge.repository(repository), Number(PULL), ARTIFACT, fs.readFileSync(COMMENT, 'utf8'));
} catch (error) {
  const why = messageOf(error).replace(/\s+/g, ' ');
  process.stdout.write(
    `::warning::The comment is only in the job's summary. Posting it needs 'pull-requests: write', which a fork's pull request never has. ${why}\n`,
  );
}
