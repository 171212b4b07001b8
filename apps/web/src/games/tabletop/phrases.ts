/** The moves that deserve a phrase: of a walk, only the step that ends it. */
export function withoutPassingSteps<Move extends { readonly type: string }>(moves: readonly Move[]): Move[] {
  return moves.filter(({ type }, index) => type !== 'step' || moves[index + 1]?.type !== 'step');
}
