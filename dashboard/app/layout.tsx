import '../styles.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { Guard } from '../client/guard.tsx';
import { Nav } from '../client/nav.tsx';
import { NotifySwitch } from '../client/notifications/switch.tsx';
import { SignInLink, SignOut } from '../client/session.tsx';
import { served } from '../server/service.ts';
import { dateTime } from '../ui/format.ts';
import { Invocation } from '../ui/invocation.tsx';

export const dynamic = 'force-dynamic';
export const metadata: Metadata = { title: { template: '%s · ReplayX', default: 'ReplayX' } };
/** The title bar of the installed app has the header's colour. */
export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#ffffff' },
    { media: '(prefers-color-scheme: dark)', color: '#171b22' },
  ],
};

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { service, caller } = await served();
  return (
    <html lang="en">
      <body>
        {caller.kind !== 'share' && <link rel="manifest" href="/app.webmanifest" crossOrigin="use-credentials" />}
        <Invocation value={caller.kind === 'share' ? null : service.invocation}>
          <Guard caller={caller}>
            <header className="border-b bg-surface">
              <div className="mx-auto flex max-w-7xl flex-wrap items-center justify-between gap-x-7 px-3 sm:px-6">
                <span className="py-2.5 text-base font-bold tracking-tight">ReplayX</span>
                {caller.kind !== 'share' && <Nav />}
                <div className="relative flex items-center gap-3 text-xs text-muted">
                  {caller.kind !== 'share' && <NotifySwitch />}
                  {caller.kind === 'share' && `Shared with you to read, until ${dateTime(caller.expiresAt)}`}
                  {caller.kind === 'local' && <SignInLink />}
                  {caller.kind === 'operator' && (
                    <>
                      {caller.name} <SignOut />
                    </>
                  )}
                </div>
              </div>
            </header>
            {children}
          </Guard>
        </Invocation>
      </body>
    </html>
  );
}
