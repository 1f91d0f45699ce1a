import type { Field, Route, Type } from '@readset/schema';
import type { Need } from '../reads/need';
import type { Sides } from '../reads/reading';

interface Stop {
  need: Need;
  /** Leads, in the writer's schema, to the value, or to the object that has the field. */
  route: Route;
  /** The payload, then the baseline's branch at each union of records on the way, since one path fits them all. */
  variant: string;
}

/** A value that the consumer needs. */
export interface ValueStop extends Stop {
  types: Sides<Type>;
  field?: Field;
  /** What the writer has at the same path in the other variants of the unions on the way. */
  cousins: Type[];
}

/** A key that the consumer needs of an object. */
export interface FieldStop extends Stop {
  key: string;
  objects: Sides<Type>;
  fields: Partial<Sides<Field>>;
  /** The object's type and the other records that may come in its place. */
  variants: Type[];
}

export interface Stops {
  values: ValueStop[];
  fields: FieldStop[];
  objects: ValueStop[];
}
