import type { ConsumerContract } from '../consumer-contract';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { ReadsetError } from '../readset-error';
import { notAPact } from './not-a-pact';

const NEWEST_SPECIFICATION = 4;

function specificationOf(metadata: JsonObject): number {
  const stated = metadata.pactSpecification ?? metadata['pact-specification'];
  const version = isJsonObject(stated) ? stated.version : metadata.pactSpecificationVersion;
  return typeof version === 'string' ? Number.parseInt(version, 10) : 0;
}

/** Reads a Pact document of any version up to 4. */
export function parsePact(document: Json, shownAs: string): ConsumerContract {
  // These load a validator, which a consumer's test does not need in order to write its contract.
  const { documentShape, shaped } = require('./pact-shape') as typeof import('./pact-shape');
  const { readInteraction } = require('./read-interaction') as typeof import('./read-interaction');

  const { consumer, provider, interactions, messages, metadata } = shaped(documentShape, document, shownAs);
  const specification = specificationOf(metadata ?? {});
  if (specification > NEWEST_SPECIFICATION) {
    throw new ReadsetError(
      'bad-input',
      `${shownAs}: it follows version ${specification} of Pact's specification. Write it as version ${NEWEST_SPECIFICATION} or older.`,
    );
  }
  if (!interactions && !messages) throw notAPact(shownAs, 'it has neither interactions nor messages');
  return {
    consumer: consumer.name,
    producer: provider.name,
    interactions: [
      ...(interactions ?? []).map((stored, index) =>
        readInteraction(stored, 'http', `${shownAs}: interactions[${index}]`),
      ),
      ...(messages ?? []).map((stored, index) => readInteraction(stored, 'message', `${shownAs}: messages[${index}]`)),
    ],
    ...(Array.isArray(metadata?.plugins) && metadata.plugins.length > 0 && { plugins: metadata.plugins }),
  };
}
