// Faces hostile input: the text of PDF, text and calendar attachments.
import type { Attachment as Part, Email } from 'postal-mime';
import type { AttachmentKind } from '../../boundary/closed/facts.ts';
import { KEPT } from '../limits.ts';
import { carriesCode } from '../observe/one-time-code.ts';
import { carriesResetLink } from '../observe/reset-link.ts';
import { attachmentBytes, attachmentString, describeAttachment } from './attachments.ts';
import { uncover } from './invisible.ts';
import type { Answers } from './jobs.ts';

type Read = (part: Part) => Promise<{ text: string; cut: boolean }>;

// The two libraries load on first use: an import never pays for them.
const READERS: Partial<Record<AttachmentKind, Read>> = {
  text: async (part) => ({ text: attachmentString(part), cut: false }),
  calendar: async (part) => (await import('./calendar.ts')).calendarText(attachmentString(part)),
  pdf: readPdf,
};

export async function attachmentTexts(email: Email): Promise<Answers['texts']> {
  const texts = [];
  let room: number = KEPT.attachmentCharacters;
  for (const [index, part] of email.attachments.entries()) {
    const read = READERS[describeAttachment(part).kind];
    if (!read) continue;
    const whole = room > 0 ? await read(part).catch(() => undefined) : undefined;
    const { text } = uncover((whole?.text ?? '').slice(0, room).replaceAll('\r\n', '\n').trim());
    const subject = email.subject ?? '';
    const secret = carriesCode(subject, text) || carriesResetLink(subject, text);
    texts.push({ index, text, secret, cut: !whole || whole.cut || whole.text.length > room });
    room -= text.length;
  }
  return texts;
}

async function readPdf(part: Part): ReturnType<Read> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(attachmentBytes(part), { verbosity: 0 });
  try {
    const pages = [];
    for (let number = 1; number <= Math.min(pdf.numPages, KEPT.pdfPages); number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''),
      );
    }
    // A page with no text may be a scan.
    const cut = pdf.numPages > KEPT.pdfPages || pages.some((page) => !page.trim());
    return { text: pages.join('\n\n'), cut };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
