import type { FileDeclaration, Options } from './declarations';

/** proto2 and proto3 are two settings of the features of editions: https://protobuf.dev/editions/features/. */
export interface Features {
  field_presence: string;
  enum_type: string;
  repeated_field_encoding: string;
  utf8_validation: string;
  message_encoding: string;
}

const EDITIONS: Features = {
  field_presence: 'EXPLICIT',
  enum_type: 'OPEN',
  repeated_field_encoding: 'PACKED',
  utf8_validation: 'VERIFY',
  message_encoding: 'LENGTH_PREFIXED',
};

export const FEATURES: Record<FileDeclaration['syntax'], Features> = {
  editions: EDITIONS,
  proto3: { ...EDITIONS, field_presence: 'IMPLICIT' },
  proto2: { ...EDITIONS, enum_type: 'CLOSED', repeated_field_encoding: 'EXPANDED', utf8_validation: 'NONE' },
};

export function featuresWithin(outer: Features, options: Options | undefined): Features {
  if (!options?.size) return outer;
  const features = { ...outer };
  for (const name of Object.keys(outer) as (keyof Features)[]) {
    features[name] = options.get(`features.${name}`) ?? outer[name];
  }
  if (options.has('packed'))
    features.repeated_field_encoding = options.get('packed') === 'true' ? 'PACKED' : 'EXPANDED';
  return features;
}
