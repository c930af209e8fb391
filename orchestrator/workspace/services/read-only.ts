import { Transform } from 'node:stream';

const READS = ['GET ', 'HEAD ', 'OPTIONS '];
const END_OF_REQUEST = '\r\n\r\n';

/** Lets through only HTTP requests that by their method change nothing. Anything else fails it. */
export function readsOnly(): Transform {
  let held = '';
  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      held += bytes.toString('latin1');
      while (READS.some((method) => method.startsWith(held.slice(0, method.length)))) {
        const end = held.indexOf(END_OF_REQUEST);
        if (end < 0) return done();
        this.push(held.slice(0, end + END_OF_REQUEST.length), 'latin1');
        held = held.slice(end + END_OF_REQUEST.length);
      }
      done(new Error('This may change the service.'));
    },
  });
}
