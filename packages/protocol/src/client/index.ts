export { connect } from './connection.ts';
export { keptReceipt } from './receipts.ts';
export type * from './types.ts';
