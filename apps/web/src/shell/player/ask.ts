import { requestAsPage } from '@foolsgold/protocol/api';
import { serverUrl } from '../route.ts';

/** Asks a route under `api/` as this browser's player. It fails with an `ApiError`. */
export function askServer<Reply>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body?: object,
): Promise<Reply> {
  return requestAsPage(serverUrl(), method, path, body);
}
