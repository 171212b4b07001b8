import type { RequestHandler } from 'express';
import type { Settings } from '../settings/settings.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  // Chromium now and then checks a cached `data:` picture against this rule too, and would log a false error.
  "connect-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export function securityHeaders({ PUBLIC_URL }: Settings): RequestHandler {
  return (request, response, next) => {
    response.set(HEADERS);
    const isSecure = request.secure || PUBLIC_URL?.startsWith('https:') === true;
    if (isSecure) response.set('Strict-Transport-Security', 'max-age=15552000');
    // On a local network's plain HTTP, browsers ignore this one and log an error about it.
    else response.removeHeader('Cross-Origin-Opener-Policy');
    next();
  };
}
