/** A list's items, as the name of a field. */
export const ITEMS = '[]';
/** A field whose name is computed. */
export const COMPUTED = '[?]';

/** The number of a value that the source says nothing about. */
export const UNTOLD = -1;

/** The name of a function that a file exports by default, where it has no other. */
export const DEFAULT_EXPORT = 'default';

/** The name of a function that checks an object against a shape. */
export const VALIDATES = /(^|\.)((safeP|p)arse(Async)?|validate\w*)$/;

/** Names that the methods of libraries and of the language have too. */
export const COMMON_METHOD =
  /^(get|post|put|patch|delete|request|fetch|parse|decode|read|query|call|apply|next|value)$/;

/** Starts the name of the function that stands for an event. */
export const EVENT = 'event:';

/** Starts the name that stands for whichever function is passed to another, at one place among its arguments. */
export const CALLBACK = 'callback:';

/** What an expression may yield. The numbers are indexes into the file's `values`; a string or a number has none. */
export type Value =
  | { kind: 'unknown' }
  /** What `executeTest` hands to a message's test. */
  | { kind: 'payload' }
  | { kind: 'either'; of: number[] }
  /** What comes of a request whose path has these words, made `by` a callee `within` a function. */
  | { kind: 'response'; of: number; words: string[]; by: string; within?: string }
  | { kind: 'field'; of: number; name: string }
  /** The code's own object, with those of its fields that the source shows. */
  | { kind: 'own'; fields: [name: string, value: number | null][] }
  /** What the constructor of the project's class of this name keeps, if there is one. */
  | { kind: 'instance'; of: string }
  | { kind: 'parameter'; of: string; index: number }
  /** With `unsure`, a library's function may have the same name. A `lookup` asks a database or a service for something. */
  | { kind: 'result'; of: string; unsure?: true; lookup?: true };

export interface Place {
  line: number;
  /** Its index in `units`. */
  unit: number;
  /** Its index in `blocks`. */
  block: number;
}

/** A name in a reading position. */
export interface NameRead extends Place {
  name: string;
  /** The value that it is read from, where the source shows that. */
  from?: number;
  /** A validator's key, or a string that may serve as a key: the read itself happens on some other line. */
  indirect?: true;
}

/** What a field's name may be: each text that the source spells out, and the values that may supply others. */
export type Key = (string | number)[];

/** A field that is taken by a computed name. */
export interface Lookup extends Place {
  of: number;
  key: Key;
  /** The function that is taken to do so, unless the project has its own of that name. */
  by?: string;
  lastLine: number;
}

/** A call of a function by name. With no `given`, it is passed on, and may be called with anything. */
export interface Call extends Place {
  name: string;
  given?: (number | null)[];
  /** For each argument that spells out a name, what it would be as a key. */
  keys?: (Key | null)[];
  result?: number;
}

/** A value that is copied, serialised, sent or stored whole. */
export interface Copy extends Place {
  of: number;
  /** The function that is taken to do so, unless the project has its own of that name. */
  by?: string;
  /** It only goes over the entries, which is how a map is read. */
  isListing?: true;
  /** Nothing is known of the function, so it counts only where no test showed what it does. */
  isGuess?: true;
  /** The module that such a function comes from. */
  from?: string;
  /** Such a function was passed in, or its object was. */
  injected?: 'function' | 'method';
  /** The value of a function that was passed in. */
  callee?: number;
}

/** A top-level function or declaration, a test, or a callback of `executeTest`. The first is the file itself. */
export interface Unit {
  from: number;
  to: number;
  /** The variable that it is declared as, or within. */
  name?: string;
  /** A test's full title, where the source spells it out. */
  title?: string;
  /** The line of the `executeTest` that calls it, and the block that it starts with. */
  calledAt?: number;
  block?: number;
  /** The variables that it refers to. */
  uses: string[];
}

/** What one source file shows, whatever ran. */
export interface FileScan {
  imports: string[];
  units: Unit[];
  /** For each stretch of code that runs all or not at all, the one that must have run before it. */
  blocks: number[];
  values: Value[];
  reads: NameRead[];
  calls: Call[];
  copies: Copy[];
  lookups: Lookup[];
  /** What a function leaves in a variable that outlives it, and the module that the variable comes from. */
  kept: { of: number; from?: string }[];
  /** The names of its mock functions, and of those that do no more with their arguments than keep them. */
  mocks: string[];
  /** Each named function, and what it returns. */
  functions: [name: string, returns: number | null][];
  /** The names of the fields that it assigns to. */
  assigned: string[];
  /** The lines whose `Object.keys` only counts the keys, logs them, or looks for one. */
  keyCounts: number[];
  /** The lines whose copies go straight to a logger. */
  loggedCopies: number[];
}
