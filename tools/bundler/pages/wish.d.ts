/** What `offline.js` asks of `worker.js`. A page and a worker of different versions may meet, so names stay. */
interface Wish {
  /** Addresses to keep, with their pictures and programs. The first is that of the page that asks. */
  pages: string[];
  /** The address of the front page, if there is one, to keep without its pictures. */
  home: string[];
  /** False if the page ran its fallback, or has found that the pages it links to will. */
  hasWebGpu: boolean;
  /** Pictures that the page has shown. */
  seen?: string[];
}
