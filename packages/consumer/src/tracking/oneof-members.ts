interface Message {
  $type?: { oneofs?: Record<string, { oneof?: string[] }> };
}

/** The fields of the oneof that a protobufjs message has under this key, whose getter names the one that is set. */
export function oneofMembers(target: object, key: string | symbol): string[] | undefined {
  return typeof key === 'string' ? (target as Message).$type?.oneofs?.[key]?.oneof : undefined;
}
