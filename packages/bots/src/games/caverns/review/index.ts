import type { Caverns } from '@foolsgold/rules/caverns';
import type { Reviewer } from '../../../review/reviewer.ts';
import { killsOf } from './kills.ts';
import { momentsOf } from './moments.ts';

export const reviewer: Reviewer<Caverns> = { momentsOf, exhibitOf: killsOf };
