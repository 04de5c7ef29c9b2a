/** What one message may cost. Past these it is refused. */
export const LIMITS = {
  bytes: 50 * 2 ** 20,
  headerBytes: 2 ** 20,
  parts: 2000,
  mimeDepth: 32,
  /** Far above `mimeDepth`, because old mailers open thousands of tags and close none. */
  htmlDepth: 5000,
  seconds: 10,
  megabytes: 1024,
} as const;

/** How much of a message is kept as facts. Its bytes are always kept whole. */
export const KEPT = {
  addresses: 500,
  references: 200,
  attachmentCharacters: 200_000,
  pdfPages: 50,
  events: 50,
} as const;
