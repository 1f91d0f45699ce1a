/** A name in a reading position. */
export interface NameRead {
  name: string;
  line: number;
  /** Its index in `units`. */
  unit: number;
  /** The variable that it is read from, as a number that is the same for each use of it. */
  variable?: number;
  /** A validator's key, or a string that may serve as a key: the read itself happens on some other line. */
  indirect?: true;
  /** It is read from a parameter of this function, so each caller may pass another object. */
  parameterOf?: string;
  /** It is read from a variable that may hold one of several objects. */
  ambiguous?: true;
  /** It is read from the payload that `executeTest` hands to its callback. */
  handed?: true;
}

/** A top-level function or declaration, a test, or a callback of `executeTest`. The first is the file itself. */
export interface Unit {
  from: number;
  to: number;
  /** The variable that it is declared as, or within. */
  name?: string;
  /** A test's full title, where the source spells it out. */
  title?: string;
  /** The line of the `executeTest` that calls it. */
  calledAt?: number;
  /** The variables that it refers to. */
  uses: string[];
}

/** What one source file shows, whatever ran. */
export interface FileScan {
  imports: string[];
  reads: NameRead[];
  units: Unit[];
  /** The name of a function, once for each place that calls it or passes it on. */
  calls: string[];
  /** Where a variable, or the field at a path from it, is copied or serialised whole. */
  copies: { variable: number; path: string[]; line: number }[];
  /** The lines whose `Object.keys` only counts the keys, or looks for one. */
  keyCounts: number[];
  /** The lines whose copies go straight to a logger. */
  loggedCopies: number[];
}
