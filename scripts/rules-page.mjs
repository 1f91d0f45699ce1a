// Prints docs/rules.md from the catalogues of rules in the built package.
import { GATE_RULES, RULES } from '../dist/rules.js';
import { CANARY_RULES, REPLAY_RULES } from '../dist/verifier.js';

const table = (rules) =>
  ['| rule | at worst | meaning |', '|---|---|---|']
    .concat(Object.entries(rules).map(([id, { severity, purpose }]) => `| \`${id}\` | ${severity} | ${purpose} |`))
    .join('\n');

console.log(`# Rules

Each finding has a rule, whose id is permanent, and a severity.

| severity | meaning | blocks |
|---|---|---|
| break | The consumer will fail or misread. | Always. |
| risk | It depends on data, or on code that no test ran. | [The side that introduces it](deploying.md#who-a-finding-blocks), unless accepted. |
| unknown | Evidence is missing. | With exit code 3. |
| note | Worth knowing. | Never. |

Where a field is only maybe read, or is gone and marked \`optional()\`, a break is lowered to a risk that blocks the producer
alone. The rules of \`check\` and \`lint\` are with [the formats](schemas.md).

## A contract against a schema

${table(RULES)}

## Replay

${table(REPLAY_RULES)}

## The gates

${table(GATE_RULES)}

## The canary

${table(CANARY_RULES)}`);
