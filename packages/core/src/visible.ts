/** Controls, line breaks and marks of direction. */
const ACTS_ON_DISPLAY = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from the user's source that cannot move a cursor, start a line or reverse one. */
export function visible(text: string): string {
  return text.replace(ACTS_ON_DISPLAY, escaped);
}
