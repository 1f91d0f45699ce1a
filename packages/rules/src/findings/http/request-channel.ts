import type { HttpInteraction } from '@readset/contract';

/** Where no OpenAPI file gives the template, the request's own path names the channel. */
export function requestChannel({ request }: HttpInteraction): string {
  return `${request.method.toUpperCase()} ${request.path}`;
}
