import type { Place } from '../model';
import { NumberRanges } from './number-ranges';
import type { ProtoMessage } from './proto-model';

export function emptyMessage(label: string, localName: string, place: Place): ProtoMessage {
  return {
    kind: 'record',
    label,
    localName,
    place,
    fields: [],
    byNumber: new Map(),
    nested: [],
    reservedNumbers: new NumberRanges(),
    extensionNumbers: new NumberRanges(),
    isMapEntry: false,
  };
}
