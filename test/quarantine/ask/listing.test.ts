import { expect, test } from 'vitest';
import { amountsIn } from '../../../src/quarantine/ask/amounts.ts';
import { datesIn } from '../../../src/quarantine/ask/dates.ts';
import { numbersIn } from '../../../src/quarantine/ask/numbers.ts';
import { point } from '../../../src/quarantine/ask/point.ts';
import { sentencesOf } from '../../../src/quarantine/ask/sentences.ts';
import { readingOf } from '../../support/reading.ts';

/** A Wednesday. */
const RECEIVED = Date.parse('2027-03-10T23:30Z');

const cut = (body: string, most = 40_000) =>
  sentencesOf(
    { letter: readingOf({ body }).letter, received: RECEIVED, attachments: [], partial: false },
    most,
  );
const written = (listed) =>
  listed
    .map(({ value }) =>
      ('cents' in value ? [value.cents, value.currency] : Object.values(value)).join(' '),
    )
    .join(', ');

test.each([
  ['£1,204.18 and 1.204,18 € and CHF 1’204.20', '120418 GBP, 120418 EUR, 120420 CHF'],
  ['$20, all in CAD', '2000 CAD'],
  ['US$5 or A$7 or 9 USD', '500 USD, 700 AUD, 900 USD'],
  ['twenty-five quid, then £42k, and 20p', '2500 GBP, 4200000 GBP, 20 GBP'],
  ['₹1,25,000 or ¥3,000', '12500000 INR, 300000 JPY'],
  ['Prices in EUR\nPaper 12.50', '1250 EUR'],
  ['2 £48.00', '4800 GBP'],
  ['Order 20418 of 3 May, at 20% and 1.25 kg', ''],
  ['Try 3 of them, Ron 2', ''],
  ['Come at 5 p.m. with 50p', '50 '],
  [
    '$2.5 million, £3bn, $4MM or ₹5 lakhs',
    '250000000 USD, 300000000000 GBP, 400000000 USD, 50000000 INR',
  ],
  ['$0.005 a call, £1.459 a litre, €1.459 in all', '145900 EUR'],
  ['NT$500, CN¥30 or RD$50, Tax$1', '50000 TWD, 3000 CNY, 5000 , 100 USD'],
  ['500 kr, and €10 postage', '50000 , 1000 EUR'],
  ['20 Canadian dollars or 15 USD', '2000 CAD, 1500 USD'],
  ['Pay $20. Prices are in Singapore dollars.', '2000 SGD'],
  ['€1 200, or USD 1 300.50, or else 1 100 GBP', '120000 EUR, 130050 USD, 110000 GBP'],
  ['£1 200', '120000 GBP'],
  ['It is 1 200 dollars, or £1 200.50 for two', '120000 USD, 120050 GBP'],
  ['2 100 £ 5.00', '500 GBP'],
  ['five pounds fifty', '550 GBP'],
  ['five dollars and fifty cents, or 5 pounds 50', '550 USD, 550 GBP'],
  ['5 pounds and 50p, 5 pounds and 6 pounds', '550 GBP, 500 GBP, 600 GBP'],
  ['one million two hundred thousand pounds', '120000000 GBP'],
  ['two thousand, five hundred pounds', '250000 GBP'],
  ['two and a half thousand pounds', '250000 GBP'],
  ['half a million pounds or a million and a half dollars', '50000000 GBP, 150000000 USD'],
  ['5 hundred dollars, £5 mil or €1.125 million', '50000 USD, 500000000 GBP, 112500000 EUR'],
  ['£12·50 or 12€50', '1250 GBP, 1250 EUR'],
  ['twelve fifty pounds, at 24.5p a unit', ''],
  ['-£20.00\n£-20\n−20 €', '-2000 GBP, -2000 GBP, -2000 EUR'],
  ['Voucher –$5.00\nBalance: -20.00\nIt is minus $3', '-500 USD, -2000 USD, -300 USD'],
  ['- £20 taxi\nLunch - £8\nTea-£2', '2000 GBP, 800 GBP, 200 GBP'],
  ['£10-£20, £30 – £40', '1000 GBP, 2000 GBP, 3000 GBP, 4000 GBP'],
  ['Total 12.50 thanks, and the fee is 40 monthly', '1250 , 4000 '],
  ['The price is 40 marked down', '4000 '],
  ['It holds 12.50 litres. The rent is 14th, or paid 3 March', ''],
  // Both readings.
  ['-£20 for the taxi', '2000 GBP, -2000 GBP'],
  ['Goods EUR 20.00-', '2000 EUR, -2000 EUR'],
  ['£5 100 sheets', '510000 GBP, 500 GBP'],
  ['£2-3 million', '200000000 GBP, 200 GBP'],
])('the amounts in "%s" are %s', (body, amounts) => {
  expect(written(amountsIn(cut(body).sentences))).toBe(amounts);
});

test.each([
  ['Come tomorrow at 3.', '2027-03-11 15:00'],
  ['See you on Friday.', '2027-03-12'],
  ['It was sent on Friday.', '2027-03-05'],
  ['We met on 20 December.', '2026-12-20'],
  ['The wedding is on 22 October.', '2027-10-22'],
  ['On 6 May we begin. Done by March 16.', '2027-05-06, 2027-03-16'],
  ['Pay £5 by 04/05/2027.', '2027-05-04, 2027-04-05'],
  ['Pay $5 by 04/05/2027.', '2027-04-05, 2027-05-04'],
  ['Moved from 25 March to 16 March.', '2027-03-25, 2027-03-16'],
  ['Starts 12 April 2027 18:00 +02:00', '2027-04-12 18:00 120'],
  ['On 2 April at 9am EST.', '2027-04-02 09:00 -300'],
  ['Date: 3 May\nTime: 14:00', '2027-05-03, 2027-05-03 14:00'],
  ['Reply by the 19th.', '2027-03-19'],
  ['A week on Friday, at half past eleven.', '2027-03-19 11:30'],
  ['On Friday at eight in the evening.', '2027-03-12 20:00'],
  ['Between 9 and 11am on Tuesday.', '2027-03-16 09:00, 2027-03-16 11:00'],
  ['By 11:59 PM ET on March 31.', '2027-03-31 23:59'],
  ['Come at 5 p.m. on Friday.', '2027-03-12 17:00'],
  ['Sent 2027-05-03T06:30:00Z', '2027-05-03 06:30 0'],
  ['On 05.05.2027 at 3.', '2027-05-05 15:00'],
  ['A Week on Friday.', '2027-03-19'],
  ['Day after tomorrow.', '2027-03-12'],
  ['By the 20th of next month.', '2027-04-20'],
  ['By the 5th of this month.', '2027-03-05'],
  ['On 3 May next year.', '2028-05-03'],
  ['From 28 Dec 2027 to 2 Jan.', '2027-12-28, 2028-01-02'],
  ['On 3 May from 11 to 2.', '2027-05-03 11:00, 2027-05-03 14:00'],
  ['On 3 May, 10pm-2am.', '2027-05-03 22:00, 2027-05-04 02:00'],
  ['Friday week', '2027-03-19'],
  ['Friday week at 3', '2027-03-19 15:00'],
  ['Tomorrow week, or Friday fortnight', '2027-03-18, 2027-03-26'],
  ['On Friday week 2 begins', '2027-03-12'],
  ['3 May 9-5', '2027-05-03 09:00, 2027-05-03 17:00'],
  ['3 May 9-5pm', '2027-05-03 09:00, 2027-05-03 17:00'],
  ['Mon 3 May 9 - 5 p.m.', '2027-05-03 09:00, 2027-05-03 17:00'],
  ['3 May 10 till 4', '2027-05-03 10:00, 2027-05-03 16:00'],
  ['3 May 11-1pm', '2027-05-03 11:00, 2027-05-03 13:00'],
  ['3 May 7-7.30pm', '2027-05-03 19:00, 2027-05-03 19:30'],
  ['3 May 6-8 in the morning', '2027-05-03 06:00, 2027-05-03 08:00'],
  ['3 May 5:30-7:00 am', '2027-05-03 05:30, 2027-05-03 07:00'],
  ['3 May 22:00-2:00', '2027-05-03 22:00, 2027-05-04 02:00'],
  ['3 May 7:30-16:00', '2027-05-03 07:30, 2027-05-03 16:00'],
  ['Saturday 10-4', '2027-03-13 10:00, 2027-03-13 16:00'],
  ['We won on Saturday 3-1', '2027-03-13'],
  ['May 3 - 5pm', '2027-05-03 17:00'],
  ['3 May 18.30', '2027-05-03 18:30'],
  ['3 May, 7.30 for 8', '2027-05-03 19:30'],
  ['3 May 12 guests', '2027-05-03'],
  ['3 May 26 Invoice', '2026-05-03'],
  ['Open from 3 May', '2027-05-03'],
  ['Away from 3 to 5 May', '2027-05-03, 2027-05-05'],
  ['3rd & 4th May', '2027-05-03, 2027-05-04'],
  ['Saturday the twenty-second of May', '2027-05-22'],
  ['3 May at ten to six', '2027-05-03 17:50'],
  ['3 May at seven thirty', '2027-05-03 19:30'],
  ['Dinner on 3 May at 8', '2027-05-03 20:00'],
  ['The 12 decks cost $5, due 04/05/2027', '2027-04-05, 2027-05-04'],
  ['Come on the 14th maybe', '2027-03-14'],
  ['Born 3 May 1984', '1984-05-03'],
  ['It ran for 3 hours and cost 16.10 USD.', ''],
])('the dates in "%s" are %s', (body, dates) => {
  expect(written(datesIn(cut(body).sentences, RECEIVED, 0))).toBe(dates);
});

test('a far year that could be a time of day is listed both ways, and neither is sure', () => {
  const listed = datesIn(cut('It departs 3 May 1430.').sentences, RECEIVED, 0);
  expect(written(listed)).toBe('2027-05-03 14:30, 1430-05-03');
  expect(listed.map(({ unsure }) => unsure)).toEqual([true, true]);
});

test("tomorrow counts from the day of receipt in the owner's zone", () => {
  const { sentences } = cut('Come tomorrow.');
  expect([0, 60].map((zone) => written(datesIn(sentences, RECEIVED, zone)))).toEqual([
    '2027-03-11',
    '2027-03-12',
  ]);
});

test('a date keeps its place after words that were rewritten at greater length', () => {
  const text = 'Open 3 May 9-5, shut on 12 June.';
  const { start, end } = datesIn(cut(text).sentences, RECEIVED, 0).at(-1);
  expect(text.slice(start, end)).toMatch(/^(?:on )?12 June$/);
});

test.each([
  ['one million two hundred thousand', '1200000'],
  ['We expect 1 200 guests', '1, 1200, 200'],
  ['Call 020 555 123', '20, 555, 123'],
  ['3 million seats at −4 degrees', '3000000, -4'],
])('the numbers in "%s" are %s', (body, numbers) => {
  expect(written(numbersIn(cut(body).sentences, []))).toBe(numbers);
});

test('numbers are read in figures and in words', () => {
  const { sentences } = cut('Two hundred and five guests, 1,200 cards, -3 degrees, 2.5 kg.');
  expect(written(numbersIn(sentences, []))).toBe('205, 1200, -3');
});

test.each([
  ['date', 'We will sort something out.', 'not_stated'],
  ['date', 'Come at Easter.', 'unsure'],
  ['amount', 'We will sort something out.', 'not_stated'],
  ['amount', 'It is a tenner.', 'unsure'],
  [
    'amount',
    'Die Rechnung für den letzten Monat beträgt 12,50 € und ist bald fällig.',
    'needs_language_model',
  ],
])('with no %s to list, "%s" is %s', async (type, body, state) => {
  const job = { ...cut(body), question: { type, text: 'Well?' }, received: RECEIVED, zone: 0 };
  expect(await point(job, undefined)).toEqual({ state, candidates: [] });
});

test('wrapped lines are joined, rows are not, and line ends make no difference', () => {
  const body =
    'Dr. Lee will see you on Tuesday at the clinic on the corner of\nMill Road. Bring it.\n\nInk £4.00\nPens £2.00';
  const texts = (text: string) => cut(text).sentences.map((sentence) => sentence.text);
  expect(texts(body)).toEqual([
    'Dr. Lee will see you on Tuesday at the clinic on the corner of Mill Road.',
    'Bring it.',
    'Ink £4.00',
    'Pens £2.00',
  ]);
  expect(texts(body.replaceAll('\n', '\r\n'))).toEqual(texts(body));
});

test('a message past the cap is known to be partial', () => {
  expect([cut('word '.repeat(199), 1000).partial, cut('word '.repeat(201), 1000).partial]).toEqual([
    false,
    true,
  ]);
});
