// It is apart from the luggage, since every visit loads it.

export const ARRIVING = 'veillee-arriving';

export const hasCookie = (name: string): boolean => document.cookie.split('; ').includes(`${name}=1`);

/** Whether this page has just come from plain HTTP, with luggage to fetch. */
export const isArriving = (): boolean => location.protocol === 'https:' && hasCookie(ARRIVING);
