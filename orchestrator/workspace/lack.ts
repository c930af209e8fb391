/** Something that a tree needs and its copies do not get. Commands still run, with what the checkout has. */
export interface Lack {
  /** Completes "The patch needs …". The same lack has the same words in every tree. */
  what: string;
  /** A clause that says why ReplayX could not supply it. */
  why: string;
  /** What the operator can run in the checkout to supply it. */
  command?: string;
  /** What to do instead, where no command would help. */
  next?: string;
}
