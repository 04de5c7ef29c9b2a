// Faces hostile input: a subject, a file name or a Message-ID may be a sender's or the session's,
// and none of them may add a header or a recipient. The envelope is never read from these bytes.
import MailComposer from 'nodemailer/lib/mail-composer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { textOf, type Addressee, type Outgoing } from '../../boundary/sealed/outgoing.ts';

const MESSAGE_ID = /^[!-;=?-~]{1,900}$/;
/** A `message` or `multipart` part cannot be base64, and its lines would be the sender's own. */
const OPAQUE_TYPE = /^(?!message\/|multipart\/)[\w.+-]{1,60}\/[\w.+-]{1,100}$/i;

/** What a header can hold of a text. */
export const oneLine = (text: string, most = 900): string =>
  Buffer.from(text.slice(0, most))
    .toString()
    .replace(/[\p{Cc}\p{Zl}\p{Zp} ]+/gu, ' ')
    .trim();

/** The message's bytes. `files` holds the content of each of its attachments. */
export function compose(message: Outgoing, files: readonly Uint8Array[]): Promise<Buffer> {
  const references = message.references.filter((id) => MESSAGE_ID.test(id)).map((id) => `<${id}>`);
  const listed = (field: Addressee['field']) =>
    message.recipients
      .filter((each) => each.field === field && !each.leftOut)
      .map(({ address }) => ({ address, name: '' }));
  return new MailComposer({
    from: { address: message.from.address, name: oneLine(message.from.name) },
    to: listed('to'),
    cc: listed('cc'),
    subject: literal(oneLine(message.subject.text)),
    date: new Date(message.date),
    messageId: `<${message.messageId}>`,
    inReplyTo: references.at(-1),
    references,
    headers: message.automatic ? { 'Auto-Submitted': 'auto-replied' } : {},
    text: `${textOf(message.body).replace(/\r\n?/g, '\n').trimEnd()}\n`,
    attachments: message.attachments.map(({ name, mimeType }, position) => ({
      filename: oneLine(name),
      contentType: OPAQUE_TYPE.test(mimeType) ? mimeType : 'application/octet-stream',
      contentDisposition: 'attachment',
      contentTransferEncoding: 'base64',
      content: Buffer.from(files[position] ?? []),
    })),
    textEncoding: 'quoted-printable',
    // SMTP would otherwise change the line ends, and the bytes would not be those approved.
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  })
    .compile()
    .build();
}

/** Left bare, an encoded word would show the recipient something that the owner never saw. */
const literal = (subject: string): string =>
  subject.includes('=?') || /\S{70}/.test(subject) ? encodeWord(subject, 'B', 52) : subject;
