import type { Json } from '@readset/contract';
import type { ErrorObject, SchemaValidateFunction } from 'ajv';
import type { Ajv2020 } from 'ajv/dist/2020';
import { matchesPattern } from './matches-pattern';
import { describeConstraint } from './describe-constraint';
import { satisfies } from './satisfies';
import type { SchemaNode } from './schema-node';
import { type Excuse, toAjvSchema } from './to-ajv-schema';
import { type Violation, violationsOf } from './violations-of';

type Check = (value: Json) => ErrorObject[];

/**
 * Checks values with ajv, which is given each schema in the terms of draft 2020-12 and two keywords of ours: `own`
 * applies a schema's constraints, exactly, and `member` compiles a property's or item's schema only when one is met.
 */
export class Validator {
  private ajv: Ajv2020 | undefined;
  private readonly compiled = new Map<SchemaNode, Check>();
  /** Branches of a union check the same members again, which would double the work at each level. */
  private checked = new WeakMap<object, Map<SchemaNode, ErrorObject[]>>();

  constructor(private readonly excuse: Excuse = () => false) {}

  violations(node: SchemaNode, value: Json): Violation[] {
    this.checked = new WeakMap();
    return violationsOf(this.errors(node, value), value);
  }

  private errors(node: SchemaNode, value: Json): ErrorObject[] {
    const holder = typeof value === 'object' && value !== null ? value : {};
    const known = this.checked.get(holder) ?? new Map<SchemaNode, ErrorObject[]>();
    this.checked.set(holder, known);
    if (!known.has(node)) {
      const check = this.compiled.get(node) ?? this.compile(node);
      this.compiled.set(node, check);
      known.set(node, check(value));
    }
    return known.get(node) ?? [];
  }

  private compile(node: SchemaNode): Check {
    // Most schemas name no other, and compiling each of those would cost more than all the checking.
    if (isLeaf(node)) return (value) => (value === null && node.keywords.nullable ? [] : ownErrors(node, value));
    const validate = (this.ajv ??= this.createAjv()).compile(toAjvSchema(node, this.excuse));
    return (value) => (validate(value) ? [] : (validate.errors ?? []));
  }

  private createAjv(): Ajv2020 {
    const { Ajv2020 } = require('ajv/dist/2020') as typeof import('ajv/dist/2020');
    const regExp = (pattern: string): { test(text: string): boolean; toString(): string } => ({
      test: (text) => matchesPattern(pattern, text) ?? true,
      toString: () => pattern,
    });
    const own: SchemaValidateFunction = (get: () => SchemaNode, value: Json) => {
      own.errors = ownErrors(get(), value);
      return own.errors.length === 0;
    };
    const member: SchemaValidateFunction = (get: () => SchemaNode, value: Json) => {
      const inner = this.errors(get(), value);
      member.errors = [{ keyword: 'member', params: { inner } }];
      return inner.length === 0;
    };
    return new Ajv2020({
      strict: false,
      meta: false,
      validateSchema: false,
      allErrors: true,
      ownProperties: true,
      inlineRefs: false,
      code: { regExp: Object.assign(regExp, { code: '' }), optimize: false },
      keywords: [
        { keyword: 'own', validate: own },
        { keyword: 'member', validate: member },
      ],
    });
  }
}

function isLeaf({ keywords, children, spot }: SchemaNode): boolean {
  return (
    children.length + keywords.required.length + keywords.dependentRequired.size === 0 &&
    !keywords.anyOf &&
    !keywords.oneOf &&
    !spot.get('discriminator')
  );
}

function ownErrors({ keywords, spot }: SchemaNode, value: Json): ErrorObject[] {
  const failed = keywords.constraints.find((constraint) => satisfies(value, constraint) === false);
  if (!failed) return [];
  const message = `does not fit \`${describeConstraint(failed)}\``;
  return [{ keyword: 'own', instancePath: '', schemaPath: '', message, params: { place: spot.place } }];
}
