/** What `offline.js` asks of `worker.js`. */
interface Wish {
  /** Addresses to keep, with their pictures and programs. */
  pages: string[];
  /** The address of the front page, if there is one, to keep without its pictures. */
  home: string[];
  /** Which build of each program this browser runs. */
  hasWebGpu: boolean;
}
