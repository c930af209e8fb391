import { createRoutes } from './http/routes.js';
import { createShopServer } from './http/server.js';
import { search } from './search/search.js';

const routes = createRoutes();
const products = routes['GET /api/products'];
routes['GET /api/search'] = ({ query }) => search(products(), query.get('q') ?? '');

const server = createShopServer(routes);
server.listen(Number(process.env.PORT ?? 4311), '127.0.0.1', () => {
  console.log(`The shop is open at http://127.0.0.1:${server.address().port}`);
});
