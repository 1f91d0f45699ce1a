import type { HttpRequest } from '@readset/contract';

export function headerValues({ headers = {} }: HttpRequest, name: string): string[] {
  return Object.entries(headers).flatMap(([key, values]) => (key.toLowerCase() === name.toLowerCase() ? values : []));
}

export function cookieValues(request: HttpRequest, name: string): string[] {
  const cookies = headerValues(request, 'cookie').flatMap((line) => line.split(';').map((cookie) => cookie.trim()));
  return cookies.filter((cookie) => cookie.startsWith(`${name}=`)).map((cookie) => cookie.slice(name.length + 1));
}
