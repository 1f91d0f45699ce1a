import type { HttpRequest } from '@readset/contract';

export function headerValues({ headers = {} }: HttpRequest, name: string): string[] {
  return Object.entries(headers).flatMap(([key, values]) => (key.toLowerCase() === name.toLowerCase() ? values : []));
}
