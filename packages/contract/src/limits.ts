const MEBIBYTE = 1024 * 1024;

/** Every stated limit. Input past one is refused with the code `over-limit`. */
export const limits = {
  fileBytes: 16 * MEBIBYTE,
  requestBytes: 64 * MEBIBYTE,
  answerBytes: 256 * MEBIBYTE,
  /** Characters in the name of an application, version, branch, environment, instance or topic. */
  nameLength: 255,
  shards: 1000,
  /** Levels of nesting in a document or a schema. */
  depth: 256,
  filesPerSchema: 2000,
  /** Values in one witness, and in all those of one comparison. A finding past either comes without one. */
  witnessValues: 5000,
  witnessValuesInAll: 200_000,
  /** Steps of the search that compares two JSON Schemas. What is left by then is undecided. */
  searchSteps: 15_000_000,
  /** One record of the canary's input, or one block of an Avro container once inflated. */
  blockBytes: 64 * MEBIBYTE,
  /** Writer schemas in one run of the canary. */
  writerSchemas: 1000,
} as const;
