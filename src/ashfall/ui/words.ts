import { useShell } from '../../shell/ui/context.ts';
import type { Character } from '../level/character.ts';

/** The player's language: its lines, its way of writing numbers, and its names for things. */
export function useWords() {
  const { text, content, settings } = useShell();
  const { language } = settings.options.value;
  return {
    text,
    number: (value: number, digits = 0) =>
      value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    itemName: (item: string, { forged }: Character) =>
      text(`ashfall.item.${item}`) + (forged[item] ? ` +${forged[item]}` : ''),
    /** As the strings table has it, else as its map does. */
    wayshrineName: ({ name }: { name: string }) =>
      content.value.strings[language][`ashfall.wayshrine.${name}`] ?? (name || text('ashfall.shrine.unnamed')),
  };
}

export type Words = ReturnType<typeof useWords>;
