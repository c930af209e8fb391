/** A loopback address, either `::1` or IPv4, and a port. */
export interface Endpoint {
  address: string;
  port: number;
}

/** A TCP connection as its client sees it. */
export interface Connection {
  from: Endpoint;
  to: Endpoint;
}
