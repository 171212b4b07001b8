import { forgetPlace } from '../places.ts';
import { forgetTable } from '../player/me.ts';
import { redirect, setTabNote } from '../route.ts';
import { ask, type Session } from './session.ts';

/** Gives the place up and goes to the front page. Says whether the table has allowed it. */
export async function leave(session: Session): Promise<boolean> {
  if (!(await ask(session, { type: 'leave' })).ok) return false;
  forgetPlace(session.place);
  forgetTable(session.place.code);
  setTabNote('place', undefined);
  redirect({ at: 'front' });
  return true;
}
