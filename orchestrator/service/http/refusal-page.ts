import { html } from 'hono/html';
import type { ApiError } from '../../contracts/api.ts';
import type { Stop } from '../../contracts/common.ts';
import { inPageWords, SIGN_IN_PATH } from '../../contracts/page-words.ts';

/** All that a browser sees when it may not see the dashboard. It loads nothing else. */
export const refusalPage = (error: ApiError['error'], wanted: string): ReturnType<typeof html> =>
  signInForm(inPageWords(error), wanted);

const signInForm = ({ cause, next }: Stop, wanted: string): ReturnType<typeof html> =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Sign in · ReplayX</title>
      <style>
        :root {
          color-scheme: light dark;
          font:
            15px/1.5 system-ui,
            sans-serif;
        }
        main {
          max-width: 26rem;
          margin: 18vh auto 0;
          padding: 0 1rem;
        }
        h1 {
          font-size: 1.4rem;
        }
        form {
          display: grid;
          gap: 0.5rem;
          margin-top: 1.5rem;
        }
        input,
        button {
          font: inherit;
          padding: 0.55rem 0.75rem;
          border: 1px solid GrayText;
          border-radius: 6px;
        }
        button {
          color: Canvas;
          background: CanvasText;
          cursor: pointer;
        }
      </style>
      <main>
        <h1>Sign in to ReplayX</h1>
        <p><strong>${cause}</strong></p>
        <p>${next.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}</p>
        <form method="post" action="${SIGN_IN_PATH}">
          <input type="hidden" name="next" value="${wanted}" />
          <label for="token">Operator token</label>
          <input id="token" name="token" type="password" autocomplete="current-password" required autofocus />
          <button>Sign in</button>
        </form>
      </main>
    </html>`;
