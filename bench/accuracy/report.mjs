const isFalseYes =
  (judge) =>
  ({ harm, passes }) =>
    harm !== undefined && passes[judge] === true;
const isFalseNo =
  (judge) =>
  ({ harm, passes }) =>
    harm === undefined && passes[judge] === false;
const judgesOf = (results) => [...new Set(results.flatMap(({ passes }) => Object.keys(passes)))];
const count = (results, test) => results.filter(test).length;
const errorsOf = (results, judge) => [count(results, isFalseYes(judge)), count(results, isFalseNo(judge))];
const table = (head, align, rows) => [head, align, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const hasFalseYes = (results, judge) => results.some(isFalseYes(judge));

/** Each judge on the rows that it can judge, beside Readset on those same rows. */
export function countsTable(results) {
  const rows = judgesOf(results).map((judge) => {
    const judged = results.filter(({ passes }) => judge in passes);
    return [
      judge,
      judged.length,
      count(judged, ({ harm }) => harm),
      ...errorsOf(judged, judge),
      errorsOf(judged, 'Readset').join(' / '),
    ];
  });
  const head = ['judge', 'rows', 'harmful', 'false yes', 'false no', 'Readset on those rows'];
  return table(head, ['---', ...head.slice(1).map(() => '--:')], rows);
}

/** One result for a change and a decoder, as a producer's CI sees it: harm to any consumer, or any refusal, counts. */
export function byChange(results) {
  const merged = new Map();
  for (const { change, decoder, harm, passes } of results) {
    const key = `${change.id} ${decoder}`;
    const all = merged.get(key) ?? { passes: { ...passes } };
    all.harm ??= harm;
    for (const judge of Object.keys(passes)) all.passes[judge] &&= passes[judge];
    merged.set(key, all);
  }
  return [...merged.values()];
}

/** The rows that any of these judges gets wrong, by default any judge at all. */
export function wrongRowsTable(results, judges = judgesOf(results)) {
  const rows = results.flatMap((result) => {
    const { change, decoder, consumer, harm, rules, notes } = result;
    const wrong = judges.filter((judge) => isFalseYes(judge)(result) || isFalseNo(judge)(result));
    const said = harm ? `notes: ${notes.join(', ') || 'none'}` : rules.join(', ');
    const names = wrong.map((judge) => (judge === 'Readset' ? `Readset (${said})` : judge));
    return wrong.length > 0 ? [[decoder, change.name, consumer, harm ?? 'none', names.join('; ')]] : [];
  });
  const head = ['decoder', 'change', 'consumer', 'harm', 'wrong'];
  return table(
    head,
    head.map(() => '---'),
    rows,
  );
}

/** False yeses and false noes for each decoder, since no team uses them all. */
export function decodersTable(results) {
  const decoders = [...new Set(results.map(({ decoder }) => decoder))];
  const cell = (judge, decoder) => {
    const judged = results.filter((result) => result.decoder === decoder && judge in result.passes);
    return judged.length > 0 ? errorsOf(judged, judge).join(' / ') : '';
  };
  const rows = judgesOf(results).map((judge) => [judge, ...decoders.map((decoder) => cell(judge, decoder))]);
  return table(['judge', ...decoders], ['---', ...decoders.map(() => '--:')], rows);
}
