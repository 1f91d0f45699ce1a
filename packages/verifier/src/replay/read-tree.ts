import {
  type Choice,
  EACH_VALUE,
  parsePath,
  type PathStep,
  type RecordedField,
  type Recording,
} from '@readset/contract';

/** A recording's fields by path. A node with no `field` is an ancestor of one that is listed. */
export interface ReadTree {
  field?: RecordedField;
  isIgnored?: true;
  /** What `oneOf` offers here. */
  choice?: Choice;
  children: Map<PathStep, ReadTree>;
}

/** How a consumer uses one place in a payload. */
export interface Use {
  node?: ReadTree;
  isSurelyRead: boolean;
  /** No code asks for it, but a validator lists the keys of its object. */
  isOnlyListed?: true;
  /** The innermost `oneOf` in whose objects it lies. */
  choice?: Choice;
  location?: string;
}

export function readTree({ fields, ignores = [], choices = [] }: Recording): ReadTree {
  const root: ReadTree = { children: new Map() };
  const nodeAt = (path: string): ReadTree =>
    parsePath(path).reduce((node, step) => {
      const child = node.children.get(step) ?? { children: new Map() };
      node.children.set(step, child);
      return child;
    }, root);
  for (const field of fields) nodeAt(field.path).field = field;
  for (const choice of choices) nodeAt(choice.path).choice = choice;
  for (const path of ignores) nodeAt(path).isIgnored = true;
  return root;
}

function fieldsUnder({ field, children, isIgnored }: ReadTree): RecordedField[] {
  return isIgnored ? [] : [...(field ? [field] : []), ...[...children.values()].flatMap(fieldsUnder)];
}

/** Undefined where the place is unread. */
export function useAt(root: ReadTree, path: string): Use | undefined {
  let node: ReadTree | undefined = root;
  let whole: RecordedField['maybe'];
  let choice: Choice | undefined;
  let closed: RecordedField['closed'];
  for (const step of parsePath(path)) {
    if (typeof step === 'string' && node?.choice?.objects.length) choice = node.choice;
    closed = node?.field?.closed;
    const maybe = node?.field?.maybe;
    if (maybe?.reason === 'copied' || maybe?.reason === 'untracked') whole = maybe;
    node = node?.children.get(step) ?? (typeof step === 'string' ? node?.children.get(EACH_VALUE) : undefined);
    if (node?.isIgnored) return undefined;
  }
  if (closed && !node) return { isSurelyRead: false, isOnlyListed: true, location: closed.location };
  const fields = node ? fieldsUnder(node) : [];
  if (fields.length === 0 && !whole && path !== '') return undefined;
  const read = fields.find((field) => field.read !== undefined)?.read;
  const location = read ?? fields[0]?.maybe?.location ?? whole?.location;
  return { node, isSurelyRead: read !== undefined || path === '', choice, location };
}
