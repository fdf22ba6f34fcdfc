import { speaker } from '../../core/messages/message.ts';

export const sampleMessages = {
  'samples.at': 'Row {row}, column “{column}”: {cause}',
  'samples.at-row': 'Row {row}: {cause}',
  'samples.no-header': 'No row names the form’s fields. Add a header row with: {fields}.',
  'samples.no-rows': 'There are no requests below the header.',
  'samples.too-many': 'There are more than the limit of {limit} rows.',
  'samples.missing-column': 'There is no column for {fields}, which the form requires.',
  'samples.unknown-column':
    'The column “{column}” matches no field and was not read. These fields have no column and were left blank: {fields}.',
  'samples.vague-column':
    'The column “{column}” could be any of the fields {fields}. Name it by the field’s key.',
  'samples.repeated-column': '“{first}” and “{second}” name the same field. Remove one of them.',
  'samples.extra-cells':
    'it has {found} cells, but the header has {expected}. Put quotes around a value that contains the separator.',
  'samples.quotes':
    'a quotation mark is not closed, so the rows from here on cannot be told apart.',
  'samples.total': 'it looks like a total rather than a request, and was left out.',
  'samples.not-a-request': 'it must be an object of values by field.',
  'samples.number': '“{value}” is not a number.',
  'samples.vague-number':
    '“{value}” could be {first} or {second}. Write it without a thousands separator, or with two decimals.',
  'samples.date': '“{value}” is not a real date with a four-digit year, such as 2027-03-01.',
  'samples.vague-date': '“{value}” could be {first} or {second}. Write the year first.',
  'samples.boolean': '“{value}” is neither yes nor no.',
  'samples.option': '“{value}” is not among: {options}.',
  'samples.json': '“{value}” must be a list of rows in JSON.',
  'samples.applicant': 'the applicant must be a person’s id.',
};

export const say = speaker(sampleMessages);
