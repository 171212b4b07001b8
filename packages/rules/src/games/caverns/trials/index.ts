export * from './blood-altar.ts';
export * from './champions-door.ts';
export * from './pendulum-hall.ts';
export * from './rope-bridge.ts';
export * from './shrine.ts';
