/** Picks one of some options. Its choices follow from the rolls that it was given, so that a case can shrink. */
export type Dice = <T>(options: readonly T[]) => T;

export function diceOf(rolls: number[]): Dice {
  let turn = 0;
  return (options) => options[(rolls[turn % rolls.length] + Math.floor(turn++ / rolls.length)) % options.length];
}
