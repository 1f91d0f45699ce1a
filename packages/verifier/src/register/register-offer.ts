import type { Registration, RegistryClient } from '@readset/client';
import { type Answer, type Finding, type Offer, ReadsetError, type SchemaReference } from '@readset/contract';
import { type OfferedSubject, type RegistryFile, registryFormOf, subjectsOf } from '@readset/schema';

export interface RegisteredFile extends Registration {
  subject: string;
  file: string;
  /** False when the subject had it already. */
  created: boolean;
}

export interface RegisterAnswer extends Answer {
  registered: RegisteredFile[];
}

/** Registers each topic's schemas, imports first. A refusal stops that schema, and the others go on. */
export async function registerOffer(offer: Offer, registry: RegistryClient): Promise<RegisterAnswer> {
  // A mistake in any file is found before anything is registered.
  const plans = subjectsOf(offer).map((each) => ({
    ...each,
    files: registryFormOf(each.schemaType).files(each.source),
  }));
  const registered = new Map<string, RegisteredFile>();
  const findings: Finding[] = [];

  async function register({ subject, schemaType, files }: OfferedSubject & { files: RegistryFile[] }): Promise<void> {
    const byPath = new Map(files.map((file) => [file.path, file]));
    async function registerFile(as: string, path: string): Promise<RegisteredFile> {
      const key = JSON.stringify([as, path]);
      const known = registered.get(key);
      if (known) return known;
      const { text = '', imports = [] } = byPath.get(path) ?? {};
      const references: SchemaReference[] = [];
      for (const each of imports) {
        const target = await registerFile(each.subject ?? `${offer.producer}/${each.path}`, each.path);
        references.push({ name: each.name, subject: target.subject, version: target.version });
      }
      const registration = await registry.register(as, { schemaType, schema: text, references });
      const file = { subject: as, file: path, ...registration };
      registered.set(key, file);
      return file;
    }
    await registerFile(subject, files.at(-1)?.path ?? '');
  }

  for (const plan of plans) {
    await register(plan).catch((error: unknown) => findings.push(refusalIn(error, offer.producer, plan)));
  }
  return { verdict: findings.length > 0 ? 'no' : 'yes', findings, registered: [...registered.values()] };
}

function refusalIn(error: unknown, producer: string, { topic, subject, source }: OfferedSubject): Finding {
  if (!(error instanceof ReadsetError) || (error.code !== 'conflict' && error.code !== 'mismatch')) throw error;
  return {
    rule: 'registration-refused',
    severity: 'break',
    blocking: true,
    producer,
    channel: topic,
    message: `The registry refused ${source.main} as ${subject}: ${error.message}`,
  };
}
