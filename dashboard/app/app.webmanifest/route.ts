// Not Next's `manifest.ts`, whose link sends no cookie and so is refused wherever a sign-in is needed.
import type { MetadataRoute } from 'next';

const MANIFEST: MetadataRoute.Manifest = {
  id: '/',
  name: 'ReplayX',
  description: 'Runs, verdicts and approvals',
  start_url: '/',
  display: 'standalone',
  icons: [
    { src: '/icon1.png', sizes: '192x192', type: 'image/png' },
    { src: '/icon2.png', sizes: '512x512', type: 'image/png' },
  ],
};

export const GET = (): Response =>
  Response.json(MANIFEST, { headers: { 'content-type': 'application/manifest+json' } });
