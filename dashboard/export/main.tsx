// The script of the one-file replay. `replayx export` writes the run into the same page.
import '../instrumentation-client.ts';
import { createRoot } from 'react-dom/client';
import type { Sources } from '../../orchestrator/contracts/api.ts';
import type { Reader, Replay } from '../replay/context.ts';
import { ReplayView } from '../replay/replay-view.tsx';
import { Invocation, OwnCommand } from '../ui/invocation.tsx';

const { files, sources, invocation, ...replay } = JSON.parse(
  document.getElementById('run')?.textContent ?? '',
) as Replay & {
  files: Record<string, string>;
  sources: Sources;
  invocation: string;
};

const reader: Reader = {
  file: (name) =>
    Object.hasOwn(files, name)
      ? Promise.resolve(files[name] ?? '')
      : Promise.reject(new Error(`This export holds no ${name}.`)),
  sources: () => Promise.resolve(sources),
};

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Invocation value={invocation}>
    <ReplayView replay={replay} reader={reader}>
      <footer className="space-y-1.5 text-xs text-muted">
        <p>
          Exported by ReplayX, which checked the run's signature then. The commands on this page work on the machine
          that exported it. The page is not signed itself, so to be sure of it, check the run's folder:
        </p>
        <OwnCommand args={`verify ${replay.runName}`} />
      </footer>
    </ReplayView>
  </Invocation>,
);
