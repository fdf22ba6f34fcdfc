import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSampleForms } from 'approval-flow-designer/convert';
import { LIMITS } from 'approval-flow-designer/core';
import { writeCsv } from '../../src/convert/csv/write-csv.ts';
import { readSampleFormsInSteps } from '../../src/convert/samples/read-sample-forms.ts';

const flow = {
  form: [
    { key: 'amount', label: 'Total amount', type: 'number', required: true },
    { key: 'day', label: 'Spent on', type: 'date' },
    { key: 'urgent', label: 'Urgent?', type: 'boolean' },
    { key: 'kind', label: '类别', type: 'select', options: ['Travel', 'Meals'] },
  ],
};
const FORMS = [
  { amount: 1250.5, day: '2027-03-01', urgent: true, kind: 'Travel' },
  { amount: 6000, day: '2027-03-25', urgent: false, kind: null },
];
const column = (field, cells, options) =>
  readSampleForms(
    { form: [{ key: 'x', label: '', ...field }] },
    ['x', ...cells].join('\n'),
    options,
  );
const valuesOf = ({ forms }) => forms.map(({ x }) => x);

test.each([
  'amount,day,urgent,kind,applicant\n1250.5,2027-03-01,true,Travel,ada\n6000,2027-03-25,false,,',
  '\uFEFFClaims 2027\r\nKind,all\r\n\r\n TOTAL  AMOUNT ,spent_on,urgent,类别,Applicant\r\n"$1,250.50",3/1/2027,Yes,travel,ada\r\n,,,,\r\n"6,000",3/25/2027,no,,\r\n',
  'sep=;\nTotal amount (EUR);Spent on;Urgent?;类别;applicant;\n1.250,50 €;01.03.2027;ja;Travel;ada;\n6.000;25.03.2027;nein;;;\n',
  'applicant\tamount\tday\turgent\tkind\tid\nada\t¥１，２５０．５\t2027年3月1日\t是\tTravel\t1\n\t6 000\t2027/3/25 9:30\t否',
  'amount, day, urgent, kind, applicant\r1.2505E3, 1 March 2027, 1, "Travel", ada\rUSD 6000, 25-Mar-2027, 0, , ',
  JSON.stringify([
    { ...FORMS[0], applicant: 'ada' },
    { 'Total Amount': '6,000', day: '2027-03-25T10:00:00Z' },
  ]),
  JSON.stringify({
    data: [
      { id: 1, applicant: 'ada', form: FORMS[0] },
      { id: 2, form: FORMS[1] },
    ],
  }),
  `${JSON.stringify({ ...FORMS[0], applicant: 'ada' })}\n${JSON.stringify(FORMS[1])}\n`,
])('a file as people save it reads like a clean one (%#)', (text) => {
  expect(readSampleForms(flow, text)).toMatchObject({
    forms: FORMS,
    applicants: ['ada', undefined],
    problems: [],
  });
});

test('signs and groupings of numbers are read, and what is no number is not', () => {
  const cells = [
    '(1,200.00)',
    '−5',
    '5-',
    "1'000.5",
    '1,23,456',
    '-$3',
    '12%',
    '5k',
    '1,2,3',
    '5²',
    '1-2',
    'n/a',
  ];
  const result = column({ type: 'number' }, cells);
  expect(valuesOf(result)).toEqual([-1200, -5, -5, 1000.5, 123_456, -3]);
  expect(result.problems.map(({ row }) => row)).toEqual([8, 9, 10, 11, 12, 13]);
});

test('a cell that could mean two things names its row, column and cause, and an option settles it', () => {
  const text = 'Claims\n\namount;Spent on\n1,234;2027-01-01\n7;01/02/2027\n8;02/02/2027';
  const { problems, rows } = readSampleForms(flow, text);
  expect(rows).toEqual([6]);
  expect(problems).toMatchObject([
    {
      row: 4,
      column: 'amount',
      ambiguity: 'decimalMark',
      message: expect.stringContaining('Row 4, column “amount”: “1,234” could be 1234 or 1.234'),
    },
    {
      row: 5,
      column: 'Spent on',
      ambiguity: 'dateOrder',
      message: expect.stringContaining('2027-02-01 or 2027-01-02'),
    },
  ]);
  expect(
    readSampleForms(flow, text, { decimalMark: '.', dateOrder: 'day-first' }).forms,
  ).toMatchObject([{ amount: 1234 }, { day: '2027-02-01' }, {}]);
});

test('a column that mixes conventions settles nothing', () => {
  expect(valuesOf(column({ type: 'number' }, ['1,5', '1.5', '1.500']))).toEqual([1.5, 1.5]);
  expect(
    valuesOf(
      column({ type: 'date' }, ['13/01/2027', '01/13/2027', '01/02/2027', '30/02/2027', '1/2/27']),
    ),
  ).toEqual(['2027-01-13', '2027-01-13']);
});

test('several choices and rows of a list are read from one cell', () => {
  const options = ['IT', 'Food, drink', 'HR'];
  expect(
    valuesOf(column({ type: 'multiselect', options }, ['it, hr', 'Food, drink; IT', '["HR"]'])),
  ).toEqual([['IT', 'HR'], ['Food, drink', 'IT'], ['HR']]);
  const fields = [{ key: 'price', label: '', type: 'number' }];
  expect(valuesOf(column({ type: 'list', fields }, ['[{"price":"5"}]']))).toEqual([[{ price: 5 }]]);
});

test('rows that are not requests, or that the form refuses, are listed and left out', () => {
  const { rows, problems } = readSampleForms(
    flow,
    'amount,kind,urgnet\n1,234,Meals,\n,Meals,\n5,Gifts,\namount,kind,urgnet\n6,Meals,yes\nTotal,,',
  );
  expect(rows).toEqual([6]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('“urgnet” matches no field'),
    expect.stringContaining('Row 2: it has 4 cells, but the header has 3'),
    'Row 3, column “amount”: Total amount is required.',
    'Row 4, column “kind”: “Gifts” is not among: Travel, Meals.',
    expect.stringContaining('Row 7: it looks like a total'),
  ]);
});

test.each(
  [
    ['a,b\n1,2', 'No row names the form’s fields'],
    ['amount\n', 'no requests below the header'],
    ['kind\nMeals', 'no column for Total amount'],
    ['amount,Total amount\n1,2', 'name the same field'],
    ['amount,kind\n1,Meals\n2,"Meals\n3,Meals', 'Row 3: a quotation mark is not closed'],
    ['[{"amount": 1}, {"amo', 'cut short'],
    [`amount${'\n1'.repeat(LIMITS.sampleRows + 1)}`, 'limit of 200,000 rows'],
  ].map(([text, message]) => ({ text, message })),
)('a file that cannot be read says: $message', ({ text, message }) => {
  expect(readSampleForms(flow, text).error.message).toContain(message);
});

test('100,000 rows are read in many steps, and none is lost where the steps meet', () => {
  const amounts = Array.from({ length: 100_000 }, (_, index) => index);
  const steps = readSampleFormsInSteps(
    flow,
    `\uFEFFamount,note\n${amounts.map((amount) => `${amount},${amount % 7 ? 'a' : '"a\nb"'}`).join('\n')}`,
  );
  const progress = [];
  let step;
  while (!(step = steps.next()).done) progress.push(step.value);
  expect(step.value.forms.map(({ amount }) => amount)).toEqual(amounts);
  expect(step.value.rows.at(-1)).toBe(100_001);
  expect(progress.length).toBeGreaterThan(100);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test('written cells stay text, and numbers stay numbers', () => {
  const text = writeCsv([['=1+1', '+a\nb', ' @x', '＝1', 'a;=1', '张三, "Jr"', -5, null]]);
  expect(text.startsWith('\uFEFF')).toBe(true);
  expect(text).toContain(',"a;=1",');
  expect(Papa.parse(text, { delimiter: ',', newline: '\r\n' }).data[0]).toEqual([
    "'=1+1",
    "'+a\nb",
    "' @x",
    "'＝1",
    'a;=1',
    '张三, "Jr"',
    '-5',
    '',
  ]);
});

test('pasted cells that begin with a quotation mark are read as they stand', () => {
  const form = [flow.form[0], { key: 'note', label: 'Note', type: 'text' }];
  const pasted = 'amount\tnote\n1\t"Pro" licence\n2\t"two\n""lines"""\n3\t"open\n4\t5" by 7';
  expect(readSampleForms({ form }, pasted).forms.map(({ note }) => note)).toEqual([
    '"Pro" licence',
    'two\n"lines"',
    '"open',
    '5" by 7',
  ]);
});
