import { MOST_BOARDS } from '../../builder-kit/duration';
import { absentFrom } from '../../builder-kit/seating/absences';
import type { FollowGroup, WithId } from '../../protocol';

export const whoIsHere = ({ id, value }: WithId<FollowGroup>): string[] =>
  value.children.filter((child) => !absentFrom(id).includes(child));

/** Whether a group is asked about its tablets before it plays. */
export const playsAsClass = (group: WithId<FollowGroup>): boolean =>
  whoIsHere(group).length > MOST_BOARDS || (group.value.seating?.groups.length ?? 0) > 1;
