// Where the reader searches from, which decides how hits are spelled and which come first.

import { withoutQuery } from "../site/address.js";
import { normalised } from "./words.js";

export class Standpoint {
  /**
   * @param {number} language The position in `VIEWS` of the reader's language, or -1.
   * @param {string} [packageFolder] That of the page's package.
   * @param {string} [address] That of the page in Reference which is about the same item, from the site's root.
   */
  constructor(language, packageFolder = "", address = "") {
    this.language = language;
    this.packageKey = normalised(packageFolder);
    this.address = withoutQuery(address);
  }

  /**
   * Whether the reader is in this package, or in none.
   * @param {string} name
   */
  isNear(name) {
    return !this.packageKey || normalised(name) === this.packageKey;
  }

  /**
   * Whether an address in Reference is on the page of the item being read.
   * @param {string} address
   */
  isHere(address) {
    return this.address !== "" && withoutQuery(address) === this.address;
  }
}
