import { basename } from 'node:path';
import { parse, type ParserPlugin } from '@babel/parser';
import type { Copy, FileScan, Place } from '../file-scan';
import { TEMPLATE_FILE } from '../source-files';
import { Bindings, functionName } from './bindings';
import { blocksOf } from './blocks-of';
import { callsOf } from './calls-of';
import { events } from './events';
import { handedAway } from './handed-away';
import { injectedAs } from './injected-as';
import { lookupsOf } from './lookups-of';
import { mocksOf } from './mocks-of';
import { otherNameOf } from './other-name-of';
import { readingPositions } from './reading-positions';
import { storesOf } from './stores-of';
import { calleeName, closest, dottedName, isCall, isFunction, keyOf, nodesOf, type Syntax, textOf } from './syntax';
import { unitsOf } from './units-of';
import { ValueGraph } from './value-graph';
import { copiedBy, isListing, isLogged, isOnlyShown } from './wholesale-copies';

function syntaxOf(text: string, extension: string): Syntax[] {
  const language: ParserPlugin[] = /^\.[cm]?ts$/.test(extension) ? ['typescript'] : ['typescript', 'jsx'];
  const plugins: ParserPlugin[] = [
    ...language,
    'decorators-legacy',
    'decoratorAutoAccessors',
    'explicitResourceManagement',
  ];
  const options = { errorRecovery: true, attachComment: false, allowReturnOutsideFunction: true, plugins };
  return nodesOf(parse(text, { ...options, sourceType: 'module' }).program);
}

/** In a template, or a file that can't be parsed or is nested too deep to follow, any word may be a read. */
function scanWords(text: string): FileScan {
  const reads = text.split('\n').flatMap((content, index) =>
    [...new Set(content.match(/[\p{L}_$][\p{L}\d_$]*/gu))].map((name) => ({
      name,
      line: index + 1,
      unit: 0,
      block: 0,
    })),
  );
  const imports = [...text.matchAll(/(?:from|import|require)\s*\(?['"]([^'"\n]+)/g)].map((match) => match[1] ?? '');
  return { ...scanNodes([]), imports, reads };
}

function importOf(node: Syntax): string | undefined {
  if (node.type === 'TSExternalModuleReference') return textOf(node.expression);
  // A template is read by a path that is put together at run time, so it is found by its name.
  if (node.type === 'StringLiteral' && TEMPLATE_FILE.test(node.value as string)) return basename(node.value as string);
  const loads = isCall(node) && (node.callee?.type === 'Import' || node.callee?.name === 'require');
  return textOf(loads ? node.arguments?.[0] : node.source);
}

/** The lines on which every one of the nodes passes the test. */
function linesWhere(nodes: Syntax[], test: (node: Syntax) => boolean): number[] {
  const lines = new Map<number, boolean>();
  for (const node of nodes) lines.set(node.loc.start.line, (lines.get(node.loc.start.line) ?? true) && test(node));
  return [...lines].filter(([, passes]) => passes).map(([line]) => line);
}

function needsNoKey(listing: Syntax, bindings: Bindings): boolean {
  const { parent } = listing;
  if (parent?.type === 'ExpressionStatement' || isLogged(listing, bindings)) return true;
  const next = parent && keyOf(parent);
  return next === 'length' || (next === 'includes' && textOf(parent?.parent?.arguments?.[0]) !== undefined);
}

/** What a node leaves in a variable that outlives the call. A constructor only wraps what it is given. */
function keptBy(node: Syntax, bindings: Bindings): { holder: Syntax; value: Syntax }[] {
  const { left: holder, right: value } = node;
  const assigned = node.type === 'AssignmentExpression' && holder && value ? [{ holder, value }] : [];
  // A test may have seen the payload only in the field that it was put into.
  const field = assigned.length > 0 && holder?.object ? [{ holder: holder.object, value: holder }] : [];
  return [...assigned, ...field, ...storesOf(node)].filter(
    (store) => bindings.isLasting(store.holder) && closest(node, isFunction)?.kind !== 'constructor',
  );
}

function scanNodes(nodes: Syntax[]): FileScan {
  const { blocks, blockOf } = blocksOf(nodes);
  const { units, unitOf } = unitsOf(nodes, blockOf);
  const bindings = new Bindings(nodes);
  const graph = new ValueGraph(nodes, bindings);
  const placeOf = (node: Syntax): Place => ({ line: node.loc.start.line, unit: unitOf(node), block: blockOf(node) });
  const valueOf = (node: Syntax): number | null =>
    node.type === 'ObjectPattern' ? graph.givenTo(node) : graph.valueOf(node);
  const copiesAt = (copy: Syntax): Copy[] => {
    const by = /^(JSON|Object)\./.test(dottedName(copy.callee)) ? undefined : calleeName(copy);
    const ids = copiedBy(copy).flatMap((copied) => valueOf(copied) ?? []);
    return ids.map((of) => ({ of, by, isListing: isListing(copy) || undefined, ...placeOf(copy) }));
  };
  const guessesAt = (call: Syntax): Copy[] => {
    const by = events.emittedBy(call) ?? bindings.calledBy(call);
    const injected = injectedAs(call, bindings);
    const ids = handedAway(call, bindings, injected !== undefined).flatMap((given) => valueOf(given) ?? []);
    const from = bindings.importOf(call.callee);
    return ids.map((of) => ({
      of,
      by,
      from,
      isListing: isListing(call) || undefined,
      isGuess: true,
      injected,
      callee: injected === 'function' ? (graph.valueOf(call.callee) ?? undefined) : undefined,
      ...placeOf(call),
    }));
  };
  const copies = nodes.filter((node) => copiedBy(node).length > 0);
  const otherCalls = nodes.filter(
    (node) => node.callee && copiedBy(node).length === 0 && !(isListing(node) && needsNoKey(node, bindings)),
  );
  return {
    imports: [...new Set(nodes.flatMap((node) => importOf(node) ?? []))],
    units,
    blocks,
    values: graph.values,
    reads: readingPositions(nodes, bindings).flatMap(({ names, at, receiver, indirect }) => {
      const from = receiver && valueOf(receiver);
      return from === null || graph.isResponse(receiver)
        ? []
        : names.map((name) => ({ name, from, indirect, ...placeOf(at) }));
    }),
    calls: callsOf(nodes, bindings, graph, placeOf),
    copies: [
      ...copies.filter((copy) => !isOnlyShown(copy, bindings)).flatMap(copiesAt),
      ...otherCalls
        .filter((call) => !isOnlyShown(call, bindings) && !calleeName(call)?.endsWith('Error'))
        .flatMap(guessesAt),
    ],
    lookups: lookupsOf(nodes, bindings, graph, placeOf),
    kept: nodes
      .flatMap((node) => keptBy(node, bindings))
      .flatMap(({ holder, value }) => {
        const of = graph.valueOf(value);
        return of === null ? [] : { of, from: bindings.importOf(holder) };
      }),
    mocks: mocksOf(nodes, bindings),
    functions: nodes.flatMap((node): FileScan['functions'] => {
      const otherName = otherNameOf(node, bindings);
      if (otherName) return [[otherName, node.parent?.arguments ? null : graph.unknown()]];
      const name = isFunction(node) ? functionName(node) : undefined;
      return name === undefined || !node.body ? [] : [[name, graph.returnsOf(node)]];
    }),
    assigned: [
      ...new Set(nodes.flatMap(({ type, left }) => (type === 'AssignmentExpression' && left && keyOf(left)) || [])),
    ],
    keyCounts: linesWhere(
      nodes.filter(({ callee }) => callee && dottedName(callee) === 'Object.keys'),
      (listing) => needsNoKey(listing, bindings),
    ),
    loggedCopies: linesWhere(copies, (copy) => isLogged(copy, bindings)),
  };
}

export function scanSource(text: string, extension: string): FileScan {
  try {
    if (extension === '.json') return scanNodes(syntaxOf(`(${text})`, '.js'));
    return /^\.[cm]?[jt]sx?$/.test(extension) ? scanNodes(syntaxOf(text, extension)) : scanWords(text);
  } catch {
    return scanWords(text);
  }
}
