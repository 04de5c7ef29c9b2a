export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** For `setTimeout`, which fires at once if it is given more than 24 days. */
export const delayOf = (seconds: number): number => Math.min(seconds * SECOND, 24 * DAY);

/** Mail this new is inferred unasked and can need the owner. Older mail waits to be looked at. */
export const RECENT = 14 * DAY;
