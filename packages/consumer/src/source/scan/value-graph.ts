import { memoize } from '../../memoize';
import { COMPUTED, ITEMS, type Value } from '../file-scan';
import { type Bindings, functionName } from './bindings';
import { itemParameters, listGoneOver, methodOf, REDUCES } from './list-methods';
import { otherNameOf } from './other-name-of';
import { requestedWords } from './requested-words';
import { resultOf } from './result-of';
import { type Store, storesOf } from './stores-of';
import { bare, closest, dottedName, isCall, isFunction, isMember, keyOf, type Syntax } from './syntax';

/** An index into `values`, or null for what is no object. */
export type Id = number | null;

const NO_OBJECT = /(Literal|^(Binary|Unary|Update)Expression)$/;
const OWN_OBJECT = /^(New|Class)Expression$|^JSX(Element|Fragment)$|^MetaProperty$/;
const GLOBAL = /^(console|process|Math|JSON|Object|Array|Number|Date|Symbol|Promise|module|exports|document)$/;
/** How many arguments are followed where a function doesn't name them. */
const UNNAMED = [0, 1, 2, 3];

/** Where the value of each expression in a file may come from. */
export class ValueGraph {
  readonly values: Value[] = [];
  private readonly returned = memoize((_function: Syntax | undefined): Syntax[] => []);
  private readonly kept = memoize((_constructor: Syntax | undefined): Syntax[] => []);
  private readonly stored = memoize((_variable: Syntax[] | undefined): Store[] => []);
  /** The variables on which `.json()` or `.text()` is called, which data doesn't have. */
  private readonly responses = new Set<Syntax[] | undefined>();
  private readonly variables = new Map<Syntax[], number>();
  private readonly fields = new Map<string, number>();
  private readonly thisIn = memoize((_class: Syntax | undefined) => this.own());

  constructor(
    nodes: Syntax[],
    private readonly bindings: Bindings,
  ) {
    for (const node of nodes) {
      if (node.type === 'ReturnStatement' && node.argument)
        this.returned(closest(node, isFunction)).push(node.argument);
      const isKept =
        node.parent?.type === 'TSParameterProperty' ||
        (node.object?.type === 'ThisExpression' && node.parent?.operator === '=' && node.parent.left === node);
      if (isKept) this.kept(closest(node, isFunction)).push(node);
      const method = methodOf(node);
      const variable = method ? bindings.variableOf(node.callee?.object) : undefined;
      if (variable && (method === 'json' || method === 'text')) this.responses.add(variable);
      for (const store of storesOf(node)) this.stored(bindings.variableOf(store.holder) ?? []).push(store);
    }
  }

  readonly valueOf = memoize((expression: Syntax | undefined): Id => {
    const node = bare(expression);
    if (!node || NO_OBJECT.test(node.type) || node.name === 'undefined') return null;
    if (node.type === 'Identifier') return this.variable(node);
    if (isMember(node) && this.bindings.variableOf(node)) return this.variable(node);
    if (isMember(node)) return keyOf(node) === 'constructor' ? this.own() : this.field(this.valueOf(node.object), node);
    if (isCall(node)) {
      const [of, words] = [resultOf(node, this, this.bindings), requestedWords(node)];
      if (of === null || words.length === 0) return of;
      const within = closest(node, isFunction);
      return this.add({
        kind: 'response',
        of,
        words,
        by: dottedName(node.callee),
        within: within && functionName(within),
      });
    }
    if (node.type === 'ConditionalExpression') return this.anyOf([node.consequent, node.alternate]);
    if (node.type === 'LogicalExpression')
      return this.anyOf([node.operator === '&&' ? undefined : node.left, node.right]);
    if (node.type === 'ArrayExpression') return this.list(node.elements ?? []);
    if (node.type === 'ObjectExpression') return this.object(node.properties ?? []);
    if (node.type === 'ThisExpression') return this.thisIn(closest(node, ({ type }) => type === 'ClassBody'));
    const isOwn =
      isFunction(node) || (OWN_OBJECT.test(node.type) && !/^(Promise|Proxy)$/.test(dottedName(node.callee)));
    const made = this.bindings.calledBy(node);
    return isOwn ? this.either([this.own(), made ? this.add({ kind: 'instance', of: made }) : null]) : this.unknown();
  });

  /** The value that is put into a variable or a pattern. */
  readonly givenTo = memoize((target: Syntax): Id => {
    const parent = target.parent as Syntax;
    if (parent.params?.includes(target)) return this.parameter(parent, target);
    switch (parent.type) {
      case 'VariableDeclarator':
        return parent.init ? this.valueOf(parent.init) : this.givenTo(parent.parent as Syntax);
      case 'ForOfStatement':
        return this.itemsOf(parent.right);
      case 'AssignmentExpression':
        return this.valueOf(parent.right);
      case 'ClassProperty':
      case 'ClassPrivateProperty':
        return this.valueOf(parent.value as Syntax | undefined);
      case 'AssignmentPattern':
        return this.either([this.givenTo(parent), this.valueOf(parent.right)]);
      case 'ObjectProperty':
        return this.field(this.givenTo(parent.parent as Syntax), parent);
      case 'ArrayPattern':
        return target.type === 'RestElement' ? this.givenTo(parent) : this.step(this.givenTo(parent), ITEMS);
      case 'ObjectPattern':
      case 'RestElement':
      case 'TSParameterProperty':
        return this.givenTo(parent);
      default:
        return target.type === 'VariableDeclaration' ? null : this.own();
    }
  });

  readonly returnsOf = memoize((node: Syntax): Id => {
    if (node.generator) return this.unknown();
    if (node.kind === 'constructor')
      return this.own(this.kept(node).map((field) => [keyOf(field) ?? COMPUTED, this.givenTo(field)]));
    return this.anyOf(node.body?.type === 'BlockStatement' ? this.returned(node) : [node.body]);
  });

  isResponse(expression?: Syntax): boolean {
    const node = bare(expression);
    const isOfAnError = this.bindings.variableOf(bare(node?.object))?.[0]?.parent?.type === 'CatchClause';
    return (isOfAnError && keyOf(node as Syntax) === 'response') || this.responses.has(this.bindings.variableOf(node));
  }

  /** Whether the file puts items into a variable. */
  isCollection(variable?: Syntax): boolean {
    return this.stored(this.bindings.variableOf(variable)).some(({ name }) => name === ITEMS);
  }

  itemsOf(list?: Syntax): Id {
    return this.step(this.valueOf(list), ITEMS);
  }

  /** What a function is given under another name. Callers that the source doesn't show may give it anything. */
  givenUnder(name: string): Id[] {
    return this.unnamedOf(name, 0).map((parameter) => this.either([parameter, this.unknown()]));
  }

  /** What a function is given from this argument on. */
  unnamedOf(name: string, first: number): Id[] {
    return UNNAMED.map((offset) => this.add({ kind: 'parameter', of: name, index: first + offset }));
  }

  private variable(identifier: Syntax): Id {
    const variable = this.bindings.variableOf(identifier);
    if (!variable) return GLOBAL.test(identifier.name ?? '') ? this.own() : this.unknown();
    let id = this.variables.get(variable);
    if (id === undefined) {
      // It has its number before its sources do, since one of them may be itself.
      const of: number[] = [];
      this.variables.set(variable, (id = this.add({ kind: 'either', of })));
      const sources = variable.map(this.givenTo);
      for (const { name, value } of this.stored(variable))
        sources.push(name === ITEMS ? this.list([value]) : this.own([[name, this.valueOf(value)]]));
      of.push(...sources.filter((source) => source !== null));
      // A field may also be set from outside its class.
      if (isMember(identifier) && of.every((source) => this.values[source]?.kind === 'own')) of.push(this.unknown());
    }
    return id;
  }

  private parameter(taker: Syntax, parameter: Syntax): Id {
    const index = taker.params?.indexOf(parameter) ?? 0;
    const method = methodOf(taker.parent);
    const name = functionName(taker);
    if (parameter.type === 'RestElement') {
      const rest = name === undefined ? [] : this.unnamedOf(name, index);
      return this.either([this.own([[ITEMS, this.either(rest)]]), this.unknown()]);
    }
    if (itemParameters(taker).includes(index)) return this.itemsOf(listGoneOver(taker));
    if (index === 0 && REDUCES.test(method))
      return this.either([this.valueOf(taker.parent?.arguments?.[1]), this.unknown()]);
    if (method === 'then' && taker.parent?.arguments?.[0] === taker) return this.valueOf(taker.parent.callee?.object);
    if (method === 'executeTest') {
      const isMessage = index === 0 && !dottedName(taker.parent?.callee).includes('.willRespondWith()');
      return isMessage ? this.add({ kind: 'payload' }) : this.own();
    }
    const otherName = otherNameOf(taker, this.bindings);
    if (otherName) return this.either([this.add({ kind: 'parameter', of: otherName, index }), this.unknown()]);
    return name === undefined ? this.unknown() : this.add({ kind: 'parameter', of: name, index });
  }

  /** What is spread into a list or an object stands beside it, since it has the same fields. */
  private list(elements: (Syntax | null)[]): Id {
    const spread = elements.flatMap((item) => (item?.type === 'SpreadElement' ? [item.argument] : []));
    const items = elements.flatMap((item) => (item && item.type !== 'SpreadElement' ? [item] : []));
    const own = items.length > 0 ? this.own([[ITEMS, this.anyOf(items)]]) : spread.length > 0 ? null : this.own();
    return this.either([own, ...spread.map(this.valueOf)]);
  }

  private object(properties: Syntax[]): Id {
    const fields = properties
      .filter(({ type }) => type === 'ObjectProperty')
      .map((property): [string, Id] => [keyOf(property) ?? COMPUTED, this.valueOf(property.value as Syntax)]);
    return this.either([this.own(fields), ...properties.map(({ argument }) => this.valueOf(argument))]);
  }

  /** One field of one value has one number, so that what a test shows of one use of it holds for the others. */
  private field(of: Id, access: Syntax): Id {
    const name = keyOf(access);
    if (name === undefined) return this.step(of, access.property?.type === 'NumericLiteral' ? ITEMS : COMPUTED);
    const id = this.fields.get(`${of}.${name}`) ?? this.step(of, name);
    this.fields.set(`${of}.${name}`, id);
    return id;
  }

  step(of: Id, name: string): number {
    return of === null ? this.own() : this.add({ kind: 'field', of, name });
  }

  anyOf(expressions: (Syntax | undefined)[]): Id {
    return this.either(expressions.map(this.valueOf));
  }

  either(ids: Id[]): Id {
    const of = ids.filter((id) => id !== null);
    return of.length > 1 ? this.add({ kind: 'either', of }) : (of[0] ?? null);
  }

  own(fields: [string, Id][] = []): number {
    return this.add({ kind: 'own', fields });
  }

  unknown(): number {
    return this.add({ kind: 'unknown' });
  }

  add(value: Value): number {
    return this.values.push(value) - 1;
  }
}
