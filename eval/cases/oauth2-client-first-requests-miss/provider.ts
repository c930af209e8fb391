export function provider() {
  const asked: string[] = [];
  const fetch = async (url: string) => {
    asked.push(new URL(url).pathname);
    if (url.includes('.well-known')) return Response.json({ token_endpoint: '/v2/token' });
    return url.endsWith('/v2/token') ? Response.json({ access_token: 'abc' }) : new Response('', { status: 404 });
  };
  return { asked, settings: { server: 'https://id.example.invalid', clientId: 'shop', clientSecret: 'secret', fetch } };
}
