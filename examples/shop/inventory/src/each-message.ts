import type { SchemaRegistry } from '@kafkajs/confluent-schema-registry';
import type { EachMessageHandler } from 'kafkajs';
import type { Stock } from './stock';

/** For `consumer.run({ eachMessage })`. */
export function eachMessage(registry: SchemaRegistry, stock: Stock): EachMessageHandler {
  return async ({ message }) => {
    if (message.value) stock.reserve(await registry.decode(message.value));
  };
}
