import { ReadsetError } from '@readset/contract';

export function refuseCircularFiles(main: string): never {
  throw new ReadsetError(
    'bad-input',
    `${main}: its files refer to each other in a circle, which a registry can't hold. Move those parts into one file.`,
  );
}
