import {
  type AuthenticationResponseJSON,
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import { ApiError } from '@foolsgold/protocol/api';
import { describeError } from '../failure.ts';
import { askServer } from './ask.ts';
import { t } from './words.ts';

const NUMERIC_HOST = /^([\d.]+|\[.*\])$/;

/** Why passkeys cannot work at this address or in this browser, if they cannot. */
export function whyNoPasskeys(): string | undefined {
  if (!isSecureContext) return t('passkeys-need-https');
  if (NUMERIC_HOST.test(location.hostname)) return t('passkeys-need-name');
  return browserSupportsWebAuthn() ? undefined : t('passkeys-unsupported');
}

export async function addPasskey(): Promise<void> {
  const optionsJSON = await askServer<PublicKeyCredentialCreationOptionsJSON>('POST', 'me/passkeys/options', {});
  await askServer('POST', 'me/passkeys', { response: await startRegistration({ optionsJSON }) });
}

/** The browser lets its owner pick a passkey by its player's name. Returns the proof for the server. */
export async function pickPasskey(): Promise<AuthenticationResponseJSON> {
  const optionsJSON = await askServer<PublicKeyCredentialRequestOptionsJSON>('POST', 'passkeys/options', {});
  return startAuthentication({ optionsJSON });
}

/** A browser does not tell a dialog that was closed from one that ran out, or had no passkey to offer. */
export function describePasskeyError(error: unknown): string {
  if (error instanceof ApiError) return describeError(error);
  const name = error instanceof Error ? error.name : '';
  if (name === 'InvalidStateError') return t('passkey-exists');
  return t(name === 'NotAllowedError' || name === 'AbortError' ? 'passkey-cancelled' : 'passkey-failed');
}
