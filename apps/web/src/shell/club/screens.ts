// What a club shows to people who are not on its staff.
import '../failure-words.ts';
import './club.css';

export { Banner } from './Banner.tsx';
export { Door } from './Door.tsx';
export { Entry } from './Entry.tsx';
