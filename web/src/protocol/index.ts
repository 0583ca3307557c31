import type { Error, Options, Protocol, Say, Setup, Status } from './types';

export type * from './types';
export type ClientMessage = Protocol['client_message'];
export type ServerMessage = Protocol['server_message'];
export type ErrorCode = Error['code'];
export type Level = Options['level'];
export type ChairKind = Setup['others'][number];
export type Phrase = NonNullable<Say['phrase']>;
export type Backend = Status['down'][number];
