// What a server says of itself to every page. Times are ISO 8601.

export type StaffRole = 'operator' | 'moderator';

export interface Announcement {
  readonly text: string;
  readonly madeAt: string;
  readonly endsAt: string;
}

/** The answer of `GET api/club`, which anyone may ask. */
export interface ClubStatus {
  readonly membersOnly: boolean;
  /** Whether the caller may come in. A `stranger` needs an invitation. */
  readonly access: 'open' | 'stranger' | 'banned';
  /** Why the caller is banned, if they were told. */
  readonly reason?: string;
  /** What the caller may do on the admin page. */
  readonly staff: StaffRole | null;
  readonly announcement: Announcement | null;
  readonly dealsStopped: boolean;
}
