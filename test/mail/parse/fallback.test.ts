import { expect, test } from 'vitest';
import { readHtml } from '../../../src/mail/parse/html.ts';

test.each(['iframe', 'noframes', 'noembed'])(
  'the words in %s are hidden, and its tags are no words',
  (tag) => {
    const inside = '<script src="https://ads.example/a b c d"></script><b>Pay now</b>';
    const { text, unseen } = readHtml(`<p>Hello</p><${tag}>${inside}</${tag}><p>a &lt;b&gt;</p>`);
    expect([text, unseen.map((run) => run.text.trim())]).toEqual(['Hello\n\na <b>', ['Pay now']]);
  },
);
