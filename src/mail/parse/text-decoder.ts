// Node's own decoder misreads much of EUC-KR and Big5, and some of Shift_JIS.
import { TextDecoder } from '@exodus/bytes/encoding.js';

Object.assign(globalThis, { TextDecoder });
