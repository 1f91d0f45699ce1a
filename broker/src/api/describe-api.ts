import type { GenericSchema } from 'valibot';
import { ANSWERS } from './answer-shapes';
import type { Operation } from './operation';

/** An OpenAPI 3.1 document, made from the same shapes that validate the requests. */
export function describeApi(operations: Operation[]): object {
  const paths: Record<string, object> = {};
  for (const { id, path, summary, access, body, answer } of operations) {
    const template = path.replace(/:(\w+)/g, '{$1}');
    paths[template] = {
      ...paths[template],
      [body ? 'post' : 'get']: {
        operationId: id,
        summary,
        description: `Needs the ${access} token, where the broker has tokens.`,
        parameters: [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
          name,
          in: 'path',
          required: true,
          schema: { type: 'string' },
        })),
        requestBody: body && { required: true, content: contentOf(body) },
        responses: {
          200: { description: 'The answer', content: contentOf(answer) },
          default: { $ref: '#/components/responses/Error' },
        },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Readset broker', version: '1' },
    // Relative to this document, so that it holds under a base path.
    servers: [{ url: '..' }],
    security: [{ bearer: [] }, { basic: [] }, {}],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' }, basic: { type: 'http', scheme: 'basic' } },
      responses: { Error: { description: 'What went wrong, and what to do next', content: contentOf(ANSWERS.error) } },
    },
  };
}

function contentOf(shape: GenericSchema): object {
  return { 'application/json': { schema: jsonSchemaOf(shape) } };
}

function jsonSchemaOf(shape: GenericSchema): object {
  const { toJsonSchema } = require('@valibot/to-json-schema') as typeof import('@valibot/to-json-schema');
  const { $schema: _dialect, ...schema } = toJsonSchema(shape, {
    target: 'draft-2020-12',
    typeMode: 'input',
    overrideSchema: ({ valibotSchema }) => {
      const { type, values } = valibotSchema as GenericSchema & { values?: GenericSchema };
      return type === 'custom' ? { type: 'object', additionalProperties: values && jsonSchemaOf(values) } : undefined;
    },
  });
  return schema;
}
