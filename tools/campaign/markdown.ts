const row = (cells: unknown[]): string => `| ${cells.join(' | ')} |\n`;

/** A manual, with the rows made anew under the table that has these headings. */
export function withRows(manual: string, headings: string[], rows: unknown[][]): string {
  const head = `${row(headings).replace('|  |', '| |')}${'|---'.repeat(headings.length)}|\n`;
  const [before, after] = manual.split(head);
  if (after === undefined) throw new Error(`The manual has no table headed ${row(headings)}`);
  return before + head + rows.map(row).join('') + after.replace(/^(\|.*\n)*/, '');
}
