import fs from 'node:fs';
import { isOutOfSpace, outOfSpace } from '../bundle/halted.ts';
import type { PhaseResult } from '../contracts/artifacts.ts';
import { PHASES } from '../contracts/common.ts';
import type { Phase, Stop } from '../contracts/common.ts';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import { redact } from '../text/redact.ts';
import { dataOf } from './run.ts';
import type { PhaseStep, Run } from './run.ts';

const CANCELLED: Stop = { cause: 'The run was cancelled.', next: 'Start it again when you are ready.' };

/** Runs one phase and writes its artifact, whatever happens in it. */
export class PhaseExecutor {
  #operatorError: OperatorError | undefined;
  #hasFinished = false;

  constructor(
    private readonly run: Run,
    private readonly failure?: Stop,
  ) {}

  /** Says that the run has started or resumed, and writes the event that a kill kept from following its artifact. */
  begin(isAssigned: boolean): void {
    const { bundle } = this.run;
    const events = bundle.readEvents();
    const last = events.at(-1)?.type;
    this.#hasFinished = last === 'run.finished';
    if (this.#hasFinished) return;
    const latest = PHASES.flatMap((phase) => bundle.readArtifact(phase) ?? []).at(-1);
    if (latest && !events.some((event) => event.type === 'phase.finished' && event.phase === latest.phase)) {
      const { phase, status } = latest;
      bundle.emit({ type: 'phase.finished', phase, status, text: status === 'done' ? 'done' : latest.stop.cause });
    }
    const isHandOver = isAssigned && last === 'phase.finished';
    if (!isHandOver) bundle.emit({ type: 'run.started', resumed: latest !== undefined });
  }

  /** Seals the run. Bad input or set-up that a phase found is thrown only now. */
  finish(): void {
    const { bundle, home } = this.run;
    const { outcome } = dataOf(this.run, 'postmortem').summary;
    if (!this.#hasFinished) bundle.emit({ type: 'run.finished', outcome });
    bundle.seal(home, { base: bundle.request.base, tree: bundle.dataOf('review')?.winner ?? null });
    if (this.#operatorError) throw this.#operatorError;
  }

  /** Whether a later phase needs the repository. */
  hasWorkAfter(phase: Phase): boolean {
    const next = PHASES[PHASES.indexOf(phase) + 1] ?? 'postmortem';
    return next !== 'postmortem' && !this.stopBefore(next);
  }

  async execute<P extends Phase>(phase: P, work: PhaseStep<P>): Promise<void> {
    const { bundle } = this.run;
    if (bundle.readArtifact(phase)) return;
    const stop = phase === 'postmortem' ? null : this.stopBefore(phase);
    if (!stop) bundle.emit({ type: 'phase.started', phase });
    const { result, text } = stop ? ended('skipped', stop) : await this.attempt(phase, work);
    bundle.writeArtifact(phase, result);
    bundle.emit({ type: 'phase.finished', phase, status: result.status, text });
  }

  private stopBefore(phase: Phase): Stop | null {
    const { bundle } = this.run;
    for (const earlier of PHASES.slice(0, PHASES.indexOf(phase))) {
      const artifact = bundle.readArtifact(earlier);
      if (artifact?.status === 'failed' || artifact?.status === 'cancelled') return artifact.stop;
      const found = earlier === 'repro' ? bundle.dataOf(earlier) : null;
      if (found?.stop && !found.kind) return found.stop;
      if (earlier === bundle.request.until)
        return { cause: `The run was told to stop after ${earlier}.`, next: toGoOn(bundle.request) };
    }
    return null;
  }

  private async attempt<P extends Phase>(
    phase: P,
    work: PhaseStep<P>,
  ): Promise<{ result: PhaseResult<P>; text: string }> {
    const { bundle, signal } = this.run;
    try {
      if (phase !== 'postmortem') {
        signal.throwIfAborted();
        if (this.failure) return ended('failed', this.failure);
      }
      const answer = await (phase === 'postmortem'
        ? work(this.run)
        : this.withPlugins(work).finally(() => this.refuseLostRepository()));
      if (phase !== 'postmortem') this.run.workers.refuseLostPin();
      return 'skipped' in answer
        ? ended('skipped', answer.skipped)
        : { result: { status: 'done', data: answer.data }, text: answer.text };
    } catch (error) {
      if (phase === 'postmortem') throw isOutOfSpace(error) ? outOfSpace(bundle.request.runId, error) : error;
      if (signal.aborted) return ended('cancelled', CANCELLED);
      if (error instanceof OperatorError) this.#operatorError = error;
      const unexpected = {
        cause: redact(`The ${phase} phase failed: ${messageOf(error)}`),
        next: 'Run `replayx doctor`. If it finds nothing, report this with the bundle.',
      };
      return ended('failed', error instanceof OperatorError ? error.stop : unexpected);
    }
  }

  /** A plugin that a cancellation ended, or whose runner failed, leaves findings that mean nothing. */
  private async withPlugins<P extends Phase>(work: PhaseStep<P>): ReturnType<PhaseStep<P>> {
    const plugins = await this.run.plugins();
    return work(this.run).finally(() => {
      if (plugins) this.run.signal.throwIfAborted();
      if (plugins?.runners?.fault) throw plugins.runners.fault;
    });
  }

  /** Without its history and dependencies every command fails, which would read as a finding. */
  private refuseLostRepository(): void {
    if (fs.existsSync(this.run.repo)) return;
    throw new OperatorError(`repo: ${this.run.repo} is gone.`, 'Put it back, and start the run again.');
  }
}

const toGoOn = ({ runId, until }: Request): string =>
  `Go on with \`replayx run --resume ${runId}\`.${until === 'repro' ? ' To set or amend its acceptance criteria, write one on each line of a file, and add `--criteria FILE`.' : ''}`;

const ended = (status: 'skipped' | 'failed' | 'cancelled', stop: Stop) => ({
  result: { status, stop },
  text: stop.cause,
});
