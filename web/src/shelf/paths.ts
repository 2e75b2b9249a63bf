export const SHELF = '#/shelf';

export const itemPath = (id: string): string => `${SHELF}/${id}`;
export const builtInPath = (name: string): string => `#/deck/${name}`;
export const sharedPath = (link: string): string => `#/shared/${link}`;
