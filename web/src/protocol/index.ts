import type { Error, Options, Say, Setup, Status } from './types';

export type * from './types';
export type ErrorCode = Error['code'];
export type Level = Options['level'];
export type ChairKind = Setup['others'][number];
export type Phrase = NonNullable<Say['phrase']>;
export type Backend = Status['down'][number];
