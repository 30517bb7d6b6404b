/** A fault in a file or a call, not in the program. Its message is all that the user needs; the exit code is 2. */
export class BadInput extends Error {}
