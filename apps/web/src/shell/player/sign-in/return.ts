import type { Route } from '../../address.ts';
import { redirect, route } from '../../route.ts';

let table: Route | undefined;

// Only a sign-in or an invitation that follows at once leads back to the table.
route.subscribe(({ at }) => {
  if (at !== 'sign-in' && at !== 'link' && at !== 'recover' && at !== 'join') table = undefined;
});

export function returnHereAfterSignIn(): void {
  table = route.peek();
}

export function leaveSignIn(): void {
  redirect(table ?? { at: 'front' });
}
