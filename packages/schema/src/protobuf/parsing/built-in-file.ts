import { readTextFile } from '@readset/contract';

const message = (name: string, ...fields: string[]): string =>
  `message ${name} { ${fields.map((field, index) => `${field} = ${index + 1};`).join(' ')} }`;

const enumeration = (name: string, ...values: string[]): string =>
  `enum ${name} { ${values.map((value, index) => `${value} = ${index};`).join(' ')} }`;

const all = (type: string, names: string): string[] => names.split(' ').map((name) => `${type} ${name}`);

const WRAPPERS = ['Double', 'Float', 'Int64', 'UInt64', 'Int32', 'UInt32', 'Bool', 'String', 'Bytes'];

/** The well-known types, and those that Confluent's registry also supplies. Each file's package is its folder. */
const DEFINITIONS: Record<string, string[]> = {
  'google/protobuf/any.proto': [message('Any', 'string type_url', 'bytes value')],
  'google/protobuf/duration.proto': [message('Duration', 'int64 seconds', 'int32 nanos')],
  'google/protobuf/empty.proto': [message('Empty')],
  'google/protobuf/field_mask.proto': [message('FieldMask', 'repeated string paths')],
  'google/protobuf/struct.proto': [
    message('Struct', 'map<string, Value> fields'),
    'message Value { oneof kind { NullValue null_value = 1; double number_value = 2; string string_value = 3;',
    'bool bool_value = 4; Struct struct_value = 5; ListValue list_value = 6; } }',
    enumeration('NullValue', 'NULL_VALUE'),
    message('ListValue', 'repeated Value values'),
  ],
  'google/protobuf/timestamp.proto': [message('Timestamp', 'int64 seconds', 'int32 nanos')],
  'google/protobuf/wrappers.proto': WRAPPERS.map((name) => message(`${name}Value`, `${name.toLowerCase()} value`)),
  'google/type/calendar_period.proto': [
    enumeration(
      'CalendarPeriod',
      ...'CALENDAR_PERIOD_UNSPECIFIED DAY WEEK FORTNIGHT MONTH QUARTER HALF YEAR'.split(' '),
    ),
  ],
  'google/type/color.proto': [
    'import "google/protobuf/wrappers.proto";',
    message('Color', ...all('float', 'red green blue'), 'google.protobuf.FloatValue alpha'),
  ],
  'google/type/datetime.proto': [
    'import "google/protobuf/duration.proto";',
    'message DateTime { int32 year = 1; int32 month = 2; int32 day = 3; int32 hours = 4; int32 minutes = 5;',
    'int32 seconds = 6; int32 nanos = 7;',
    'oneof time_offset { google.protobuf.Duration utc_offset = 8; TimeZone time_zone = 9; } }',
    message('TimeZone', ...all('string', 'id version')),
  ],
  'google/type/date.proto': [message('Date', ...all('int32', 'year month day'))],
  'google/type/dayofweek.proto': [
    enumeration(
      'DayOfWeek',
      ...'DAY_OF_WEEK_UNSPECIFIED MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY'.split(' '),
    ),
  ],
  'google/type/decimal.proto': [message('Decimal', 'string value')],
  'google/type/expr.proto': [message('Expr', ...all('string', 'expression title description location'))],
  'google/type/fraction.proto': [message('Fraction', ...all('int64', 'numerator denominator'))],
  'google/type/interval.proto': [
    'import "google/protobuf/timestamp.proto";',
    message('Interval', ...all('google.protobuf.Timestamp', 'start_time end_time')),
  ],
  'google/type/latlng.proto': [message('LatLng', ...all('double', 'latitude longitude'))],
  'google/type/money.proto': [message('Money', 'string currency_code', 'int64 units', 'int32 nanos')],
  'google/type/month.proto': [
    enumeration(
      'Month',
      ...'MONTH_UNSPECIFIED JANUARY FEBRUARY MARCH APRIL MAY JUNE'.split(' '),
      ...'JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(' '),
    ),
  ],
  'google/type/phone_number.proto': [
    `message PhoneNumber { ${message('ShortCode', ...all('string', 'region_code number'))}`,
    'oneof kind { string e164_number = 1; ShortCode short_code = 2; } string extension = 3; }',
  ],
  'google/type/postal_address.proto': [
    message(
      'PostalAddress',
      'int32 revision',
      ...all('string', 'region_code language_code postal_code sorting_code administrative_area locality sublocality'),
      ...all('repeated string', 'address_lines recipients'),
      'string organization',
    ),
  ],
  'google/type/quaternion.proto': [message('Quaternion', ...all('double', 'x y z w'))],
  'google/type/timeofday.proto': [message('TimeOfDay', ...all('int32', 'hours minutes seconds nanos'))],
  'confluent/meta.proto': [message('Meta', 'string doc', 'map<string, string> params', 'repeated string tags')],
  'confluent/type/decimal.proto': [message('Decimal', 'bytes value', 'uint32 precision', 'int32 scale')],
};

const SHIPPED_WITH_PROTOBUFJS = /^google\/protobuf\/(?:api|descriptor|source_context|type|compiler\/plugin)\.proto$/;

/** The text of an import that needs no file of the user's. */
export function builtInFile(name: string): string | undefined {
  if (SHIPPED_WITH_PROTOBUFJS.test(name)) return readTextFile(require.resolve(`protobufjs/${name}`), name);
  if (!Object.hasOwn(DEFINITIONS, name)) return undefined;
  const packageName = name.split('/').slice(0, -1).join('.');
  return [`syntax = "proto3"; package ${packageName};`, ...(DEFINITIONS[name] ?? [])].join('\n');
}
