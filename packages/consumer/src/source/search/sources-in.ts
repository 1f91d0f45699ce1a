import { memoize } from '../../memoize';
import type { Program } from './program';
import type { Caller } from './program-index';
import type { Ref } from './ref';

/** The calls that give their arguments to the function of that name in `calleeFile`. */
export type CallersOf = (name: string, calleeFile: string) => Caller[];

/** The values that flow unchanged into one. It is open if others may, that the source doesn't show. */
export interface Sources {
  refs: Ref[];
  open: boolean;
}

const UNSHOWN: Sources = { refs: [], open: true };

function argumentsAt(callers: Caller[], place: number): Sources {
  const refs: Ref[] = [];
  let isPassedOn = false;
  for (const { call, values } of callers) {
    const id = call.given?.[place];
    if (id != null) refs.push(values[id] as Ref);
    else isPassedOn ||= !call.given;
  }
  return { refs, open: isPassedOn };
}

/** Tells each value's sources. With `handed`, a test is handed the payload. */
export function sourcesIn(program: Program, callersOf: CallersOf, handed: boolean): (ref: Ref) => Sources {
  // All the functions of one name mostly have the same list of callers.
  const argumentsOf = memoize((callers: Caller[]) => memoize((place: number) => argumentsAt(callers, place)));

  function ofParameter(file: string, name: string, place: number): Sources {
    const given = argumentsOf(callersOf(name, file))(place);
    // The handler of another test's message has that test to record it.
    return given.refs.length > 0 || program.index.handedTo(name).includes(place) ? given : UNSHOWN;
  }

  return (ref) => {
    const { value, file } = ref;
    if (value.kind === 'either' || value.kind === 'response') return { refs: ref.madeFrom, open: false };
    if (value.kind === 'parameter') return ofParameter(file, value.of, value.index);
    if (value.kind !== 'result' && value.kind !== 'instance') return UNSHOWN;
    const { refs, isDefined } = program.returnsOf(value.of)(file);
    if (value.kind === 'instance') return { refs, open: false };
    const isLibrarys = !isDefined && !(value.lookup && handed);
    return { refs, open: isLibrarys || value.unsure === true };
  };
}
