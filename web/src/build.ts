/** False in the site's build, where the browser itself is the host. */
export const HAS_SERVER: boolean = import.meta.env.MODE !== 'site';

/** The site as `veillee.html`, which holds all its files and has no address that another device could open. */
export const IS_ONE_FILE: boolean = import.meta.env.VITE_ONE_FILE === 'true';
