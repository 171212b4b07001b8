import type { Reactor } from '@foolsgold/rules/reactor';
import type { Reviewer } from '../../../review/reviewer.ts';
import { huntOf } from './hunt.ts';
import { momentsOf } from './moments.ts';

export const reviewer: Reviewer<Reactor> = { momentsOf, exhibitOf: huntOf };
