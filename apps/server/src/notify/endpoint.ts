/** The most characters in an endpoint. */
export const MAX_ENDPOINT_LENGTH = 2048;

/** Printable ASCII, but for a backslash and a `#`. */
const PLAIN = /^[!"$-[\]-~]+$/;

function isAt(service: string, host: string): boolean {
  if (!service.startsWith('*.')) return host === service;
  const domain = service.slice(1);
  return host.endsWith(domain) && /^[a-z\d-]+(\.[a-z\d-]+)*$/.test(host.slice(0, -domain.length));
}

/**
 * The entry of `PUSH_SERVICES` that allows an endpoint, if any does. An endpoint is a stranger's input, so it must
 * begin exactly as its origin is written. That rules out credentials, and any spelling that two parsers could read apart.
 */
export function serviceOf(endpoint: string, services: readonly string[]): string | undefined {
  if (endpoint.length > MAX_ENDPOINT_LENGTH || !PLAIN.test(endpoint) || !URL.canParse(endpoint)) return undefined;
  // `host` has the port, unless that is 443.
  const { host } = new URL(endpoint);
  return endpoint.startsWith(`https://${host}/`) ? services.find((service) => isAt(service, host)) : undefined;
}
