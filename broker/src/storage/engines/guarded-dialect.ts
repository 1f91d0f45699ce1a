import { ReadsetError } from '@readset/contract';
import type { Dialect } from 'kysely';

/** libsql aborts the process on a boolean or a Buffer and cuts text at a NUL, which PostgreSQL rejects. */
export function checkParameter(value: unknown): void {
  if (typeof value === 'string') {
    if (/[\0\p{Cs}]/u.test(value)) {
      throw new ReadsetError('bad-input', 'A name has a NUL or half of a surrogate pair in it. Remove that character.');
    }
  } else if (value !== null && !Number.isSafeInteger(value)) {
    throw new TypeError(`A query parameter must be text, a safe integer or null, not this ${typeof value}`);
  }
}

/** Checks every parameter of every query, so that both engines accept the same. */
export function guardedDialect(dialect: Dialect): Dialect {
  return {
    createDriver: () => dialect.createDriver(),
    createAdapter: () => dialect.createAdapter(),
    createIntrospector: (db) => dialect.createIntrospector(db),
    createQueryCompiler() {
      const compiler = dialect.createQueryCompiler();
      return {
        compileQuery(node, queryId) {
          const compiled = compiler.compileQuery(node, queryId);
          compiled.parameters.forEach(checkParameter);
          return compiled;
        },
      };
    },
  };
}
