import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Chat as Conversation, ChatTurn } from '../../orchestrator/contracts/api.ts';
import { useLoaded } from '../replay/context.ts';
import { Loading } from '../replay/stored.tsx';
import { visible } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Prose } from '../ui/prose.tsx';
import { get, post } from './api.ts';
import { Field, Form } from './form.tsx';
import { SignInLink } from './session.tsx';

/** Questions to an agent about a finished run. Without one, and with nothing asked before, it is left out. */
export function Chat({ runId, canAsk }: { runId: string; canAsk: boolean }): ReactNode {
  const path = `/runs/${runId}/chat`;
  const loaded = useLoaded(path, () => get<Conversation>(path));
  const [added, setAdded] = useState<ChatTurn[]>([]);
  if (!loaded || ('value' in loaded && loaded.value.unavailable && loaded.value.turns.length === 0)) return null;

  async function ask(question: string | undefined, form: HTMLFormElement): Promise<void> {
    const turn = await post<ChatTurn>(path, { question });
    setAdded((turns) => [...turns, turn]);
    form.reset();
  }
  return (
    <Panel
      title="Ask about this run"
      aside="The model can only read. Nothing checks its answers, and they change no verdict."
    >
      <Loading loaded={loaded}>
        {({ turns, unavailable }) => (
          <div className="max-w-3xl space-y-4 p-3">
            <div role="log" aria-label="Questions and answers" className="space-y-4 whitespace-pre-wrap">
              {[...turns, ...added].map(({ question, answer }, index) => (
                <div key={index} className="space-y-1">
                  <p className="font-semibold">{visible(question)}</p>
                  <p className="border-l-2 pl-3">
                    <Prose text={answer} />
                  </p>
                </div>
              ))}
            </div>
            {unavailable ? (
              <Prose text={`${unavailable.cause} ${unavailable.next}`} />
            ) : canAsk ? (
              <Form button="Ask" submit={({ question }, form) => ask(question, form)}>
                <Field label="Question">
                  <textarea name="question" required rows={2} className="field" />
                </Field>
              </Form>
            ) : (
              <p>
                <SignInLink /> to ask.
              </p>
            )}
          </div>
        )}
      </Loading>
    </Panel>
  );
}
