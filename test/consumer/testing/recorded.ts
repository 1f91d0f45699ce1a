import { join } from 'node:path';
import { type Interaction, isWithin, readContracts } from '@readset/contract';

export type Standing = 'read' | 'maybe' | 'unread';

/** The interactions in a project's contracts folder, by description. */
export function recorded(project: string, folder = 'contracts'): Record<string, Interaction & Record<string, any>> {
  const interactions = readContracts(join(project, folder)).flatMap((contract) => contract.interactions);
  return Object.fromEntries(interactions.map((interaction) => [interaction.description, interaction]));
}

export function fieldOf({ recording }: Interaction, path: string) {
  return recording?.fields.find((field) => field.path === path);
}

/** How a field stands, by the rules of `Recording`, whether or not an example has it. */
export function standingOf(interaction: Interaction, path: string): Standing {
  const { fields, mentions = {}, ignores = [] } = interaction.recording!;
  if (ignores.some((ignored) => isWithin(path, ignored))) return 'unread';
  const field = fieldOf(interaction, path);
  if (field) return field.read ? 'read' : 'maybe';
  const wholes = fields.filter(({ maybe }) => maybe?.reason === 'copied' || maybe?.reason === 'untracked');
  if (wholes.some((whole) => isWithin(path, whole.path))) return 'maybe';
  const [, parent = '', name] = /^(?:(.*?)(?:\[\])?\.)?([^.]+)$/.exec(path)!;
  const isMentioned = Object.values(mentions).some((names) => Object.hasOwn(names, name));
  return isMentioned && (parent === '' || standingOf(interaction, parent) !== 'unread') ? 'maybe' : 'unread';
}

/** Those of `paths` that are read, and those that are maybe read, each as one text. */
export function standings(interaction: Interaction, paths: string[]) {
  const those = (standing: Standing) => paths.filter((path) => standingOf(interaction, path) === standing).join(' ');
  return { read: those('read'), maybe: those('maybe') };
}
