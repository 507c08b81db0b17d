import { oncePer } from "./once.js";

/** A long list's JSON in UTF-8. A shop is both hashed and stored, and printing it costs more than either. */
export const jsonOfList = oncePer((list: readonly unknown[]): Uint8Array => Buffer.from(JSON.stringify(list)));
