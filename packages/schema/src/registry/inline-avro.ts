import { isJsonObject, type Json, type JsonObject, limits, tooDeep } from '@readset/contract';
import { isPrimitiveName } from '../avro/avro-type';
import { meaningsOf, namespaceOf, simpleNameOf } from '../avro/names';
import { type Declaration, declaredName } from '../avro/read-avro-file';

/** A valid schema as one document, in which each named type is defined where it is first used. */
export function inlineAvro(root: Json, declarations: Map<string, Declaration>): Json {
  const defined = new Set<string>();
  let depth = 0;

  function inline(node: Json | undefined, namespace: string): Json {
    if (++depth > limits.depth) throw tooDeep('The schema');
    const inlined = inlineParts(node, namespace);
    depth--;
    return inlined;
  }

  function inlineParts(node: Json | undefined, namespace: string): Json {
    if (Array.isArray(node)) return node.map((branch) => inline(branch, namespace));
    if (typeof node === 'string' && !isPrimitiveName(node)) {
      const declaration = declarationOf(node, namespace, declarations);
      return declaration ? define(declaration.fullName, declaration.node, namespace) : node;
    }
    if (!isJsonObject(node)) return node ?? null;
    if (node.type === 'array') return { ...node, items: inline(node.items, namespace) };
    if (node.type === 'map') return { ...node, values: inline(node.values, namespace) };
    const fullName = declaredName(node, namespace);
    if (fullName !== undefined) return define(fullName, node, namespace);
    const type = inline(node.type, namespace);
    return Object.keys(node).length === 1 ? type : { ...node, type };
  }

  function define(fullName: string, { namespace: _spelt, ...node }: JsonObject, enclosing: string): Json {
    if (defined.has(fullName)) return fullName;
    defined.add(fullName);
    const namespace = namespaceOf(fullName);
    const inlineField = (field: Json): Json =>
      isJsonObject(field) ? { ...field, type: inline(field.type, namespace) } : field;
    return {
      ...node,
      name: simpleNameOf(fullName),
      ...(namespace !== enclosing && { namespace }),
      ...(Array.isArray(node.fields) && { fields: node.fields.map(inlineField) }),
    };
  }

  return inline(root, '');
}

export function declarationOf(
  reference: string,
  namespace: string,
  declarations: Map<string, Declaration>,
): Declaration | undefined {
  return meaningsOf(reference, namespace)
    .map((name) => declarations.get(name))
    .find(Boolean);
}
