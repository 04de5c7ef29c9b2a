/** A closed value as words: `reply_to_differs` is "reply to differs". */
export const plain = (value: string): string => value.replaceAll('_', ' ');

export const capitalised = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}`;

export const figure = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${count === 1 ? noun : `${noun}s`}`;

export function fileSize(bytes: number): string {
  if (bytes < 1000) return counted(bytes, 'byte');
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const listed = (values: readonly string[], none = 'none'): string =>
  plain(values.join(', ')) || none;
