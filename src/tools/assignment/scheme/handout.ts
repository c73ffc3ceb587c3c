// Writes a scheme into the assignment, in both its languages.
import { POINTS, type Scheme } from './scheme';

// The first paragraph below the heading, and then the first table.
const RUBRIC = /(?<=^## (?:The rubric|Критерии оценки)\n\n).*(\n[^]*?\n)(?:\|.*\n)+/m;

export function assignmentBy(scheme: Scheme, text: string, language: 'en' | 'ru'): string {
  const isRussian = language === 'ru';
  const header = [...(isRussian ? ['Критерий', 'Вес'] : ['Line', 'Weight']), ...POINTS.map(String)];
  const rows = scheme.lines.map((line) => {
    const { name, descriptors } = (isRussian ? line.ru : undefined) ?? line;
    return [name, String(line.weight), ...descriptors].map(markdownOf);
  });
  const opening = isRussian ? russianOpeningOf(scheme) : openingOf(scheme);
  return text
    .replaceAll('\r\n', '\n')
    .replace(RUBRIC, (_, between: string) => opening + between + tableOf(header, rows));
}

/** Only backticks keep their meaning. */
function markdownOf(text: string): string {
  return text
    .replace(/`[^`]*`|[\\<*_[&~]/g, (found) => (found.length > 1 ? found : `\\${found}`))
    .replaceAll('|', '\\|');
}

function openingOf({ shares, most }: Scheme): string {
  return `${shares} For the design, each line below earns 0, 1 or 2. Multiply by its weight and add up, for a design mark out of ${most}.`;
}

function russianOpeningOf({ results, design, most }: Scheme): string {
  const shares =
    results === 50
      ? 'Результаты и архитектура дают по половине итоговой оценки.'
      : `Результаты дают ${results}% итоговой оценки, а архитектура — ${design}%.`;
  return `${shares} За каждую строку таблицы ставится 0, 1 или 2. Оценки умножаются на вес и складываются: всего за архитектуру до ${most} баллов.`;
}

function tableOf(header: readonly string[], rows: readonly string[][]): string {
  const widths = header.map((_, column) =>
    Math.max(3, ...[header, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const lines = [header, widths.map((width) => '-'.repeat(width)), ...rows];
  return lines
    .map(
      (cells) =>
        `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |\n`,
    )
    .join('');
}
