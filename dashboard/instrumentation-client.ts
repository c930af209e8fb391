import * as z from 'zod';

// Runs before any schema is built. Otherwise zod tries `new Function`, which the pages' policy forbids.
z.config({ jitless: true });
