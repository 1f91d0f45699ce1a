import { type CheckedPair, type Finding, versioned } from '@readset/contract';
import { painter } from '../terminal/painter';
import { printable } from '../terminal/printable';
import { findingLines } from './render-text';
import type { Report } from './report';

const OUTCOMES = { failure: 'failures', error: 'errors', skipped: 'skipped' } as const;

interface TestCase {
  group: string;
  name: string;
  outcome?: keyof typeof OUTCOMES;
  finding?: Finding;
}

/** A test case for each finding, and a passing one for each pair that works. */
export function renderJunit({ title, answer }: Report): string {
  const passed = (answer.checked ?? []).filter((pair) => pair.verdict === 'yes');
  const cases = [...answer.findings.map(findingCase), ...passed.map(pairCase)];
  // CI servers take a suite with no tests for a broken build.
  if (cases.length === 0) cases.push({ group: 'readset', name: title });

  const counts = Object.entries(OUTCOMES).map(
    ([outcome, name]) => `${name}="${cases.filter((testCase) => testCase.outcome === outcome).length}"`,
  );
  const attributes = `name="${escaped(`readset ${title}`)}" tests="${cases.length}" ${counts.join(' ')}`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes}>`,
    `  <testsuite ${attributes}>`,
    ...cases.map(caseElement),
    '  </testsuite>',
    '</testsuites>',
  ].join('\n');
}

function findingCase(finding: Finding): TestCase {
  const { rule, channel, field, interaction, consumer, consumerVersion, producer, producerVersion } = finding;
  const sides = [consumer && versioned(consumer, consumerVersion), producer && versioned(producer, producerVersion)];
  const blocked = finding.severity === 'unknown' ? 'error' : 'failure';
  return {
    group: sides.filter(Boolean).join(' with ') || 'readset',
    name: [rule, channel, field, interaction].filter(Boolean).join(': '),
    outcome: finding.blocking ? blocked : finding.excused && 'skipped',
    finding,
  };
}

function pairCase({ consumer, consumerVersion, producer, producerVersion }: CheckedPair): TestCase {
  const group = `${versioned(consumer, consumerVersion)} with ${versioned(producer, producerVersion)}`;
  return { group, name: 'the contract holds' };
}

function caseElement({ group, name, outcome, finding }: TestCase): string {
  const opening = `    <testcase classname="${escaped(group)}" name="${escaped(name)}"`;
  if (!finding) return `${opening}/>`;
  const text = findingLines(finding, painter()).map(escaped).join('\n');
  const body = outcome
    ? `<${outcome} message="${escaped(finding.message)}">${text}</${outcome}>`
    : `<system-out>${text}</system-out>`;
  return `${opening}>\n      ${body}\n    </testcase>`;
}

function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
