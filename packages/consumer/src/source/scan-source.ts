import { parse, type ParserPlugin } from '@babel/parser';
import { Bindings, functionName } from './bindings';
import type { FileScan, NameRead } from './file-scan';
import { keyTexts } from './key-texts';
import { readingPositions } from './reading-positions';
import { bare, dottedName, isCall, isFunction, keyOf, nodesOf, type Syntax, textOf } from './syntax';
import { unitsOf } from './units-of';
import { copiedBy, isLogged, isOnlyShown, splitPath } from './wholesale-copies';

function syntaxOf(text: string, extension: string): Syntax[] | undefined {
  const language: ParserPlugin[] = /^\.[cm]?ts$/.test(extension) ? ['typescript'] : ['typescript', 'jsx'];
  try {
    const plugins: ParserPlugin[] = [
      ...language,
      'decorators-legacy',
      'decoratorAutoAccessors',
      'explicitResourceManagement',
    ];
    const options = { errorRecovery: true, attachComment: false, allowReturnOutsideFunction: true, plugins };
    return nodesOf(parse(text, { ...options, sourceType: 'module' }).program);
  } catch {
    return undefined;
  }
}

/** In a template or a dialect that can't be parsed, any word may be a read. */
function scanWords(text: string): FileScan {
  const reads = text
    .split('\n')
    .flatMap((content, index) =>
      [...new Set(content.match(/[\p{L}_$][\p{L}\d_$]*/gu))].map((name) => ({ name, line: index + 1, unit: 0 })),
    );
  const imports = [...text.matchAll(/(?:from|import|require)\s*\(?['"]([^'"\n]+)/g)].map((match) => match[1] ?? '');
  return { imports, reads, units: unitsOf([]).units, calls: [], keyCounts: [], loggedCopies: [], copies: [] };
}

function importOf(node: Syntax): string | undefined {
  if (node.importKind === 'type') return undefined;
  if (node.type === 'TSExternalModuleReference') return textOf(node.expression);
  const loads = isCall(node) && (node.callee?.type === 'Import' || node.callee?.name === 'require');
  return textOf(loads ? node.arguments?.[0] : node.source);
}

/** The lines on which every one of the nodes passes the test. */
function linesWhere(nodes: Syntax[], test: (node: Syntax) => boolean): number[] {
  const lines = new Map<number, boolean>();
  for (const node of nodes) lines.set(node.loc.start.line, (lines.get(node.loc.start.line) ?? true) && test(node));
  return [...lines].filter(([, passes]) => passes).map(([line]) => line);
}

function onlyCounts({ parent }: Syntax): boolean {
  if (parent?.type === 'ExpressionStatement') return true;
  const next = parent && keyOf(parent);
  return next === 'length' || (next === 'includes' && textOf(parent?.parent?.arguments?.[0]) !== undefined);
}

export function scanSource(text: string, extension: string): FileScan {
  const nodes = /^\.[cm]?[jt]sx?$/.test(extension) ? syntaxOf(text, extension) : undefined;
  if (!nodes) return scanWords(text);
  const { units, unitOf } = unitsOf(nodes);
  const bindings = new Bindings(nodes);
  const reads = readingPositions(nodes, keyTexts(nodes, bindings)).flatMap(
    ({ names, at, receiver, nested, taker, indirect }) => {
      if (!nested && bindings.isForeign(bare(receiver))) return [];
      const source = taker ?? bindings.functionTaking(receiver);
      const handed = isFunction(source) && dottedName(source?.parent?.callee).endsWith('.executeTest');
      const facts: Omit<NameRead, 'name'> = { line: at.loc.start.line, unit: unitOf(at), indirect };
      if (!nested) facts.variable = bindings.idOf(bare(receiver));
      if (handed) facts.handed = true;
      else facts.parameterOf = functionName(source);
      if (bindings.isAmbiguous(receiver)) facts.ambiguous = true;
      return names.map((name) => ({ name, ...facts }));
    },
  );
  const copies = nodes.filter(copiedBy);
  const calls = nodes.filter((node) => node.callee !== undefined);
  return {
    imports: [...new Set(nodes.flatMap((node) => importOf(node) ?? []))],
    reads,
    units,
    calls: [
      ...calls
        .flatMap((call) => [call.callee, ...(call.arguments ?? [])])
        .flatMap((node) => node?.name ?? (node?.property && keyOf(node)) ?? []),
      ...nodes
        .filter((node) => node.type === 'JSXIdentifier' && node.parent?.type === 'JSXOpeningElement')
        .map((node) => node.name ?? ''),
    ],
    keyCounts: linesWhere(
      calls.filter((call) => dottedName(call.callee) === 'Object.keys'),
      onlyCounts,
    ),
    loggedCopies: linesWhere(copies, isLogged),
    copies: copies.flatMap((copy) => {
      const { variable, path } = splitPath(copiedBy(copy));
      const id = bindings.idOf(variable);
      return id === undefined || isOnlyShown(copy) ? [] : { variable: id, path, line: copy.loc.start.line };
    }),
  };
}
