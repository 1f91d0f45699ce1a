import { tempProject } from '../../testing/temp-project';

export function pactOf(interactions: object[], list = 'interactions') {
  return { consumer: { name: 'web' }, provider: { name: 'shop' }, [list]: interactions };
}

export function get(path: string, response: object = { status: 200 }, more: object = {}) {
  return { description: path, request: { method: 'GET', path }, response, ...more };
}

/** The options that verify the producer `shop` against one Pact document. */
export function pactProject(pact: object, files: Parameters<typeof tempProject>[0] = {}) {
  const project = tempProject({ 'readset.yaml': 'producer: shop', 'contracts/web.json': pact, ...files });
  return { config: project.path('readset.yaml'), contracts: project.path('contracts') };
}
