import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Chat as Conversation } from '../../orchestrator/contracts/api.ts';
import { visible } from '../ui/format.ts';
import { Advice } from '../ui/invocation.tsx';
import { Notice, Panel } from '../ui/layout.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Mark } from '../ui/tone.tsx';
import { get, post, useAction } from './api.ts';
import { Field } from './form.tsx';
import { SignInLink } from './session.tsx';

const MILLISECONDS = 1000;

/** Questions to an agent about a finished run. Without one, and with nothing asked before, it is left out. */
export function Chat({ runId, canAsk }: { runId: string; canAsk: boolean }): ReactNode {
  const { chat, problem, ask } = useChat(`/runs/${runId}/chat`);
  if (!chat) return problem && <Notice tone="bad" stop={problem} />;
  const { turns, unavailable, unanswered } = chat;
  if (unavailable && turns.length === 0) return null;
  const stop = problem ?? unanswered?.stop;
  return (
    <Panel
      title="Ask about this run"
      aside="The model can only read. Nothing checks its answers, and they change no verdict."
    >
      <div className="max-w-3xl space-y-4 p-3">
        <div role="log" aria-label="Questions and answers" className="space-y-4 empty:hidden">
          {turns.map(({ question, answer }, index) => (
            <Turn key={index} question={question}>
              <Markdown text={answer} />
            </Turn>
          ))}
          {unanswered && (
            <Turn question={unanswered.question}>
              <p className="text-muted">
                {unanswered.stop ? (
                  'No answer came.'
                ) : (
                  <>
                    <Mark tone="busy" /> Waiting for the answer…
                  </>
                )}
              </p>
            </Turn>
          )}
        </div>
        {stop && <Notice tone="bad" stop={stop} />}
        {unavailable ? (
          <Advice text={`${unavailable.cause} ${unavailable.next}`} />
        ) : canAsk ? (
          <QuestionForm isWaiting={unanswered?.stop === null} ask={ask} />
        ) : (
          <p>
            <SignInLink /> to ask.
          </p>
        )}
      </div>
    </Panel>
  );
}

/** The conversation as the server has it, so that a question outlives the page that asked it. */
function useChat(path: string) {
  const [chat, setChat] = useState<Conversation>();
  const [reading, asking] = [useAction(), useAction()];
  const newest = useRef(0);
  async function load(): Promise<void> {
    const own = ++newest.current;
    const read = await get<Conversation>(path);
    if (own === newest.current) setChat(read);
  }
  useEffect(() => reading.start(load), [path]);
  // The page that asked hears the answer by its own request.
  const isWatching = chat?.unanswered?.stop === null && !asking.busy && !reading.busy;
  useEffect(() => {
    if (!isWatching) return undefined;
    const timer = setTimeout(() => reading.start(load), MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isWatching]);

  function ask(question: string, onRefused: () => void): void {
    setChat((old) => old && { ...old, unanswered: { question, stop: null } });
    asking.start(async () => {
      try {
        await post(path, { question });
      } catch (error) {
        onRefused();
        throw error;
      } finally {
        reading.start(load);
      }
    });
  }
  return { chat, ask, problem: reading.problem ?? (asking.busy ? null : asking.problem) };
}

function Turn({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1">
      <p className="font-semibold whitespace-pre-wrap">{visible(question)}</p>
      <div className="space-y-2 border-l-2 pl-3">{children}</div>
    </div>
  );
}

/** The box is emptied as a question leaves it, so the next can be typed while that one waits. */
function QuestionForm({ isWaiting, ask }: { isWaiting: boolean; ask: ReturnType<typeof useChat>['ask'] }): ReactNode {
  const [draft, setDraft] = useState('');
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        setDraft('');
        ask(draft, () => setDraft((typed) => typed || draft));
      }}
    >
      <Field label="Question">
        <textarea rows={2} className="field" value={draft} onChange={({ target }) => setDraft(target.value)} />
      </Field>
      <button disabled={isWaiting || draft.trim() === ''} className="button">
        Ask
      </button>
    </form>
  );
}
