import { limits } from '@readset/contract';
import { orderPact } from '../testing/order-projects';
import { runReadset } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';

const nested = (open: string, close: string) => open.repeat(5000) + close.repeat(5000);

/** For each kind of file: a command that reads it, a broken one, and one that is too deep. */
const KINDS = {
  'a.avsc': ['lint a.avsc', '{ "type": ', nested('[', ']')],
  'a.proto': ['lint a.proto', 'message A { string', nested('message A {', '}')],
  'a.json': ['lint a.json', '{ "type": ', nested('[', ']')],
  'openapi.yaml': ['verify', 'openapi: [', `openapi: ${nested('[', ']')}`],
  'readset.yaml': ['verify', 'producer: [', `producer: ${nested('[', ']')}`],
  'contracts/a.json': ['verify', '{ "consumer": ', nested('[', ']')],
};

test.each(Object.entries(KINDS))(
  'a bad %s is exit 2, with its name and the cause',
  async (file, [command, broken, deep]) => {
    const faults: [string, RegExp][] = [
      [broken, /not valid/],
      ['', /empty/],
      [' '.repeat(limits.fileBytes + 1), /larger than/],
      [deep, /nested/],
    ];
    const refusals = faults.map(async ([text, cause]) => {
      const { dir } = tempProject({
        'readset.yaml': 'producer: checkout\nopenapi: openapi.yaml',
        'contracts/a.json': orderPact('billing'),
        [file]: text,
      });
      const run = await runReadset(command, { cwd: dir });
      expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(`${file}:`) });
      expect(run.stderr).toMatch(cause);
    });
    await Promise.all(refusals);
  },
);
