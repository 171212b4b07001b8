export * from './clean-kill.ts';
export * from './heavy-hand.ts';
export * from './kingmaker.ts';
export * from './light-touch.ts';
export * from './scars.ts';
export * from './trickster.ts';
