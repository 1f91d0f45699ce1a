import { EACH_ITEM, type Json, type MessageInteraction, type PathStep, valueTestAt } from '@readset/contract';
import { isNeeded, type Need, readsOf } from '@readset/rules';
import { withOptionalFields } from '../with-optional-fields';

/** What the two schemas say of one field. */
export interface Arrival {
  /** How the records spell it: as the consumer is handed them, in the schema, and as the writer sees them. */
  key?: string;
  name?: string;
  writerKey?: string;
  default?: Json;
  /** The writer's schema lacks it, so any value is one that the decoder filled in. */
  isUnwritten?: boolean;
  /** Its value may come wrapped as `{ [tag]: value }`. */
  tags?: string[];
  /** The JavaScript shapes that the consumer's own schema allows. */
  shapes?: string[];
  /** Whether the consumer's own schema allows a scalar, or an object's keys. */
  admits?: (value: Json) => boolean;
  /** That schema lists its values. */
  isEnum?: boolean;
  /** The schemas show that its values decode without an error, and wrongly. */
  misreading?: { rule: 'type-changed' | 'value-truncated' | 'meaning-changed' | 'field-renumbered'; message: string };
}

/** What some interactions, taken together, need of one field and of those under it. */
export interface Watch extends Arrival {
  path: string;
  isRead: boolean;
  location?: string;
  /** Every interaction that reads it says so. */
  optional: boolean;
  nullable: boolean;
  /** The JavaScript shapes that the examples held. */
  shown: Set<string>;
  /** For each interaction that reads it, what its matchers ask of the value. Undefined takes any of the right type. */
  valueTests: ReturnType<typeof valueTestAt>[];
  /** A test lists the values that it handles. */
  hasChoices?: boolean;
  children: Map<PathStep, Watch>;
}

export function watchTree(interactions: MessageInteraction[], arrivals: Map<string, Arrival>): Watch {
  const watchAt = (path: string): Watch => ({
    ...arrivals.get(path),
    path,
    isRead: false,
    optional: true,
    nullable: true,
    shown: new Set(),
    valueTests: [],
    children: new Map(),
  });

  const root = watchAt('');
  for (const interaction of interactions) {
    const { need, fields } = readsOf(interaction);
    const { body, rules } = withOptionalFields(interaction, interaction.recording);
    const kinds = new Map(fields.map((field) => [field.path, field.kinds]));
    const merge = (watch: Watch, { path, isRead, location, optional, nullable, exact, children }: Need): void => {
      if (isRead) {
        if (!watch.isRead || (watch.optional && !optional)) watch.location = location;
        watch.isRead = true;
        watch.optional &&= Boolean(optional);
        watch.nullable &&= Boolean(nullable);
        watch.hasChoices ||= exact !== undefined;
        watch.valueTests.push(body?.kind === 'json' ? valueTestAt(path, body.value, rules) : undefined);
      } else watch.location ??= location;
      for (const kind of kinds.get(path) ?? []) watch.shown.add(kind === 'integer' ? 'number' : kind);
      for (const [step, child] of children) {
        if (!isNeeded(child)) continue;
        if (watch.shown.size === 0) watch.shown.add(step === EACH_ITEM ? 'array' : 'object');
        const inner = watch.children.get(step) ?? watchAt(child.path);
        watch.children.set(step, inner);
        merge(inner, child);
      }
    };
    merge(root, need);
  }
  return root;
}
