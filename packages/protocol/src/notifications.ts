/** What a device can be told of: a turn, a turn about to run out, a deal and an ending. */
export type NotificationKind = 'turn' | 'reminder' | 'deal' | 'ending';

/** What a device asks for. `endpoint` and `keys` are as in the JSON of a browser's `PushSubscription`. */
export interface NewSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** A language tag. English where it is missing, or unknown to the server. */
  readonly language?: string;
  /** All of them where it is missing. */
  readonly kinds?: readonly NotificationKind[];
}

export interface Subscription {
  readonly endpoint: string;
  readonly language: string;
  readonly kinds: readonly NotificationKind[];
}

/** How notifications stand for the device that asks. */
export interface NotificationState {
  /** The server's public VAPID key, in base64url. `null` if the operator has switched notifications off. */
  readonly key: string | null;
  /** The device's id. */
  readonly device: string;
  readonly subscription: Subscription | null;
}

/** What a push holds once it is decrypted, as JSON. */
export interface PushMessage {
  readonly format: 1;
  /** The same if this notification is sent again. */
  readonly id: string;
  readonly kind: NotificationKind;
  readonly code: string;
  readonly game: string;
  /** That of `title` and `body`. */
  readonly language: string;
  readonly title: string;
  readonly body: string;
  /** How many tables wait for the player. */
  readonly waiting: number;
}
