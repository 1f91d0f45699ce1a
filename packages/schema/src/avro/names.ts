/** Specification, "Names": a name with a dot is already full, and any other lies in the enclosing namespace. */
export function fullNameOf(name: string, namespace: string): string {
  if (name.includes('.')) return name.replace(/^\./, '');
  return namespace === '' ? name : `${namespace}.${name}`;
}

export function simpleNameOf(fullName: string): string {
  return fullName.slice(fullName.lastIndexOf('.') + 1);
}

export function namespaceOf(fullName: string): string {
  return fullName.slice(0, Math.max(0, fullName.lastIndexOf('.')));
}

/** What a reference may mean, best first. Like Apache Avro, it falls back to a type that has no namespace. */
export function meaningsOf(reference: string, namespace: string): string[] {
  return [fullNameOf(reference, namespace), reference];
}

export function isValidName(name: unknown): name is string {
  return typeof name === 'string' && /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);
}
