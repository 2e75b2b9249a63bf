/** The list without this item if it had it, and with it if not. */
export function toggled<T>(list: T[], item: T, same = (other: T): boolean => other === item): T[] {
  return list.some(same) ? list.filter((other) => !same(other)) : [...list, item];
}
