import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';

const root = join(__dirname, '..');
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const MAY_IMPORT = {
  contract: [],
  schema: ['contract'],
  consumer: ['schema', 'contract'],
  rules: ['schema', 'contract'],
  client: ['contract'],
  verifier: ['rules', 'client', 'schema', 'contract'],
  broker: ['rules', 'schema', 'contract'],
  cli: ['verifier', 'client', 'broker', 'schema', 'contract'],
};

const folderOf = (name) => join(root, name === 'broker' ? 'broker' : `packages/${name}`);

const IMPORT = /(?:^(?:import|export|\}).*\bfrom |^import |\b(?:require|import)\()'([^']+)'/gm;

function importsOf(name, pattern = IMPORT) {
  const source = join(folderOf(name), 'src');
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts') && !file.split(sep).includes('testing'))
    .flatMap((file) => {
      const specifiers = readFileSync(join(source, file), 'utf8').matchAll(pattern);
      return [...specifiers].map(([, specifier]) => ({ file: join(source, file), specifier }));
    });
}

const libraryOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const isLibrary = ({ specifier }) => !/^(\.|@readset\/)/.test(specifier) && !isBuiltin(specifier);

test('every package has its place in the order', () => {
  expect([...readdirSync(join(root, 'packages')), 'broker'].sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

describe.each(Object.entries(MAY_IMPORT))('%s', (name, allowed) => {
  const imports = importsOf(name);

  test('imports only the packages below it, by their entry points', () => {
    const permitted = allowed.map((other) => `@readset/${other}`);
    const strays = imports.filter(({ file, specifier }) =>
      specifier.startsWith('.')
        ? !resolve(dirname(file), specifier).startsWith(folderOf(name) + sep)
        : specifier.startsWith('@readset/') && !permitted.includes(specifier),
    );
    expect(strays).toEqual([]);
  });
});

test('a library whose files are looked up at run time is installed with the package', () => {
  const lookedUp = Object.keys(MAY_IMPORT).flatMap((name) => importsOf(name, /\brequire\.resolve\(['`]([^'`]+)/g));
  expect(lookedUp).not.toEqual([]);
  for (const { specifier } of lookedUp) expect(manifestIn(root).dependencies).toHaveProperty([libraryOf(specifier)]);
});

test('the package depends on, or compiles in, just the libraries that its source imports', () => {
  const used = new Set(
    Object.keys(MAY_IMPORT)
      .flatMap((name) => importsOf(name))
      .filter(isLibrary)
      .map(({ specifier }) => libraryOf(specifier)),
  );
  const { dependencies, devDependencies } = manifestIn(root);
  const compiledIn = Object.keys(devDependencies).filter((name) => !/^(@types\/.*|esbuild|typescript)$/.test(name));
  expect([...used].sort()).toEqual([...Object.keys(dependencies), ...compiledIn].sort());
});
