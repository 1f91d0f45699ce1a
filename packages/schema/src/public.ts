// What users import as `readset/schema`. The rest of the index is for the other packages.
export type { Answer, Finding, SchemaSource } from '@readset/contract';
export { checkCompatibility, lintSchemas, loadSchema, MODES, type Mode, parseMode, parseSchema } from './index';
export type * from './model';
