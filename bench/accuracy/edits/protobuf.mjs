import assert from 'node:assert';

/** Takes pairs of the old text and the new. */
export const replace =
  (...pairs) =>
  (text) =>
    pairs.reduce((edited, part, index) => {
      if (index % 2 === 1) return edited;
      assert(edited.includes(part), `The schema lacks "${part}"`);
      return edited.replaceAll(part, pairs[index + 1]);
    }, text);
export const reserve = (declaration) => {
  const [, name, number] = /(\w+) = (\d+)/.exec(declaration);
  return replace(`${declaration};`, `reserved ${number}; reserved "${name}";`);
};
