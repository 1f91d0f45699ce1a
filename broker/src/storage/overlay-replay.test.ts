import { overlayReplay, type ReplayResult } from './overlay-replay';

const passed = (...skipped: string[]): ReplayResult => ({ success: true, findings: [], skipped });
const failed = (interaction: string, ...skipped: string[]): ReplayResult => ({
  success: false,
  findings: [{ rule: 'replay-failed', severity: 'break', blocking: true, interaction, message: '' }],
  skipped,
});

test.each<[string, ReplayResult, ReplayResult, ReplayResult]>([
  ['a whole replay replaces the last', failed('http'), passed(), passed()],
  ['two halves make a whole', passed('message'), passed('http'), passed()],
  ['a failure stands until its interaction runs again', failed('http', 'message'), passed('http'), failed('http')],
  ['a failure goes once its interaction passes', failed('http'), passed('message'), passed()],
  ['a failure that names nothing stands', { success: false }, passed('http'), { ...passed(), success: false }],
  ['the same half again replaces it', { success: false, skipped: ['http'] }, passed('http'), passed('http')],
  ['the same failure again is listed once', failed('http', 'http'), failed('http', 'http'), failed('http', 'http')],
])('%s', (_name, earlier, later, expected) => {
  expect(overlayReplay(earlier, later)).toEqual(expected);
});
