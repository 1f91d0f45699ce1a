// Runs the canary over containers that other Avro libraries wrote, as a consumer that takes fields by name.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCanary } from '../../dist/verifier.js';

function contractReading(...paths) {
  const recording = { format: 1, fields: paths.map((path) => ({ path, read: 'reader.js:1' })) };
  const interaction = { kind: 'message', description: 'a record', states: [], topic: 'records', recording };
  return { consumer: 'reader', producer: 'writer', interactions: [interaction] };
}

export async function run(folder) {
  const dir = join(folder, 'real/avro-containers');
  const weather = readFileSync(join(dir, 'weather.json'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const names = readdirSync(dir).filter((name) => name.endsWith('.avro'));
  const faults = [];
  let total = 0;
  for (const name of names) {
    const isWeather = name.startsWith('weather');
    const contracts = [contractReading(...(isWeather ? Object.keys(weather[0]) : []))];
    try {
      const { verdict, records, findings } = await runCanary({ files: [join(dir, name)], contracts });
      total += records;
      if (verdict !== 'yes') faults.push(`${name}: ${findings[0].message}`);
      else if (isWeather && records !== weather.length)
        faults.push(`${name}: ${records} records, not ${weather.length}`);
    } catch (error) {
      faults.push(`${name}: ${error.message}`);
    }
  }
  const summary = `${names.length - faults.length} of ${names.length} containers decode in full, ${total} records in all`;
  return { lines: [summary, ...faults], ok: names.length > 0 && faults.length === 0 };
}
