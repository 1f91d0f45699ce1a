import { ReadsetError, readContracts, type SchemaSource } from '@readset/contract';
import { loadSchema } from '@readset/schema';
import { runCanary } from '@readset/verifier';
import { Contract } from 'readset';
import { tempProject } from '../../testing/temp-project';

export interface Expectation {
  /** The consumer's own schema: Avro or JSON Schema as an object, or the text of a .proto file. */
  schema?: object | string;
  type?: string;
  decoding?: string;
  content: unknown;
  reads: (event: any) => unknown;
}

interface Writers {
  registry?: Record<number, object | string>;
  schema?: object | string;
}

const endingOf = (schema: any) => (typeof schema === 'string' ? 'proto' : schema.type === 'record' ? 'avsc' : 'json');

/** Records a consumer's tests, and returns the canary for its contract. */
export async function consumerOf(...expectations: Expectation[]) {
  const project = tempProject();
  const saved = (name: string, schema: object | string) => {
    project.write({ [`${name}.${endingOf(schema)}`]: schema });
    return project.path(`${name}.${endingOf(schema)}`);
  };
  const contract = new Contract({
    consumer: 'billing',
    producer: 'checkout',
    dir: project.path('contracts'),
    sources: [],
  });
  for (const [index, { schema, content, reads, ...options }] of expectations.entries()) {
    const own = schema && {
      schema: saved(`own-${index}`, schema),
      ...(endingOf(schema) === 'avsc' && { decoding: 'resolve' }),
    };
    await contract
      .expectsToReceive(`event ${index}`)
      .on('orders', { ...own, ...options } as any)
      .withContent(content)
      .executeTest((event) => void reads(event));
  }

  async function canary(input: Buffer | string, { registry, schema }: Writers = {}) {
    project.write({ input });
    const schemaById = async (id: number): Promise<SchemaSource> => {
      if (!registry?.[id]) throw new ReadsetError('unknown-name', 'Schema not found');
      return loadSchema(saved(`writer-${id}`, registry[id])).source;
    };
    const answer = await runCanary({
      files: [project.path('input')],
      contracts: readContracts(project.path('contracts')),
      registry: registry && { schemaById },
      schema: schema ? loadSchema(saved('given', schema)) : undefined,
    });
    const lines = answer.findings.map(({ severity, rule, field, count }) =>
      [severity, rule, field, count].filter(Boolean).join(' '),
    );
    return { ...answer, lines: lines.sort() };
  }
  return Object.assign(canary, { project });
}
