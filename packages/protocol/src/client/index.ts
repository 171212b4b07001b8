export { connect } from './connection.ts';
export { keptDeal, keptReceipt } from './receipts.ts';
export type * from './types.ts';
