import { InputError } from '@foolsgold/rules';

/** What is wrong with a mod, and where. */
export interface Complaint {
  readonly file: string;
  readonly line?: number | undefined;
  readonly reason: string;
}

export function complaintText({ file, line, reason }: Complaint): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${reason}`;
}

export class Complaints extends InputError {
  readonly all: readonly Complaint[];

  constructor(all: readonly Complaint[]) {
    super([], all.map(complaintText).join('; '));
    this.all = all;
  }
}
