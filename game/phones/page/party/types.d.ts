// What only the waiting screen reads of a `Party`.

import type { Picture } from "../types.js";

declare module "../types.js" {
  interface Party {
    /** The name of the player whose turn it is. */
    mover: string | null;
    /** The people to show while the big screen is away from the field. */
    company: { title: string; people: { name: string; portrait: Picture }[] } | null;
  }
}
