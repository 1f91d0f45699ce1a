/** The input can't be followed from here on. The records before this point still count. */
export class BrokenInput extends Error {
  constructor(
    readonly rule: 'input-truncated' | 'input-damaged',
    message: string,
  ) {
    super(message);
  }
}
