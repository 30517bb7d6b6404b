import { useShell } from '../../shell/ui/context.ts';
import type { Character } from '../level/character.ts';

/** Lines that name a control for which a touch screen has no button, and what they say there. */
const BY_THUMB: Record<string, string | undefined> = {
  'ashfall.hint.move': 'ashfall.thumb.move',
  'ashfall.hint.sprint': 'ashfall.thumb.sprint',
  'ashfall.avoid.pit': 'ashfall.thumb.pit',
};

/** The player's language: its lines, its way of writing numbers, and its names for things. */
export function useWords() {
  const { text, content, settings, devices } = useShell();
  const { language } = settings.options.value;
  /** For a line that the strings table need not have. */
  const optional = (key: string): string | undefined => content.value.strings[language][key];
  return {
    text,
    optional,
    /** For a line that names controls. */
    advice: (key: string) => text((devices.inHand.value === 'touch' && BY_THUMB[key]) || key),
    number: (value: number, digits = 0) =>
      value.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    itemName: (item: string, { forged }: Character) =>
      text(`ashfall.item.${item}`) + (forged[item] ? ` +${forged[item]}` : ''),
    // These two are as the strings table has them, else as their map does.
    wayshrineName: ({ name }: { name: string }) =>
      optional(`ashfall.wayshrine.${name}`) ?? (name || text('ashfall.shrine.unnamed')),
    districtName: (name: string) => optional(`ashfall.district.${name}`) ?? name,
  };
}

export type Words = ReturnType<typeof useWords>;
