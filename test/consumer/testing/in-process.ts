import { Contract } from 'readset';
import { tempProject } from '../../testing/temp-project';
import { recorded } from './recorded';

/** A contract that this very test file records, in a folder of its own, with no source searched but the test's. */
export function freshContract(options: object = {}, files: Record<string, string | object> = {}) {
  const project = tempProject(files);
  return {
    project,
    contract: new Contract({ consumer: 'c', producer: 'p', dir: project.path('contracts'), sources: [], ...options }),
    only: () => Object.values(recorded(project.dir))[0],
  };
}
