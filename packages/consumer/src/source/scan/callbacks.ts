import { CALLBACK } from '../file-scan';
import { type Bindings, functionName } from './bindings';
import type { Syntax } from './syntax';

const nameAt = (taker: string | undefined, place: number): string | undefined =>
  taker === undefined ? undefined : `${CALLBACK}${taker}:${place}`;

/** A function that is passed to another, and the parameter that it is then called by, share a name. */
export const callbacks = {
  passedAs(argument: Syntax, bindings: Bindings): string | undefined {
    const place = argument.parent?.arguments?.indexOf(argument) ?? -1;
    return place < 0 ? undefined : nameAt(bindings.calledBy(argument.parent as Syntax), place);
  },
  receivedAs(identifier: Syntax): string | undefined {
    const { parent } = identifier;
    const parameter = parent && /^(AssignmentPattern|TSParameterProperty)$/.test(parent.type) ? parent : identifier;
    const place = parameter.parent?.params?.indexOf(parameter) ?? -1;
    return place < 0 ? undefined : nameAt(functionName(parameter.parent as Syntax), place);
  },
};
