/** Orders paths by how many leading folders they share with `file`, so that each version finds its own imports. */
export function nearestFirst(file: string): (a: string, b: string) => number {
  const folders = file.split('/').slice(0, -1);
  const shared = (path: string): number => {
    const steps = path.split('/');
    const parting = folders.findIndex((folder, index) => folder !== steps[index]);
    return parting < 0 ? folders.length : parting;
  };
  return (a, b) => shared(b) - shared(a);
}
