import type { FieldNode } from '../recording/field-node';
import type { ReadLog } from '../tracking/read-log';
import type { Project } from './project';

/** A variable that a field was read from holds a part of the payload, so a copy of it counts even if no test ran it. */
export function markUntestedCopies(log: ReadLog, project: Project): void {
  for (const { file, line, name, parents } of log.asks.values()) {
    const [read, another] = project.readsAt(file, line, name);
    if (read?.variable === undefined || another) continue;
    for (const copy of project.scan(file).copies) {
      if (copy.variable !== read.variable) continue;
      for (const parent of parents) {
        const copied = copy.path.reduce<FieldNode | undefined>((node, key) => node?.find(key), parent);
        if (copied?.inExample && !copied.ignored) copied.suspect('copied', `${project.shown(file)}:${copy.line}`);
      }
    }
  }
}
