import type { GenericSchema } from 'valibot';
import type { Access } from '../server/face';
import type { Store } from '../storage/store';

/** One entry of `/api`, from which both its route and its description are made. */
export interface Operation<Input = unknown> {
  id: string;
  path: string;
  summary: string;
  access: Access;
  /** An operation with a body is a POST. One without is a GET, whose input is the path's parameters. */
  body?: GenericSchema<unknown, Input>;
  answer: GenericSchema;
  run(store: Store, input: Input): Promise<unknown>;
}

/** Infers `run`'s input from `body`. */
export function operation<Input>(definition: Operation<Input>): Operation {
  return definition;
}
