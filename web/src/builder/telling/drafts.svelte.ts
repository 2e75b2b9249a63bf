import { onDestroy, untrack } from 'svelte';
import { delivery, dropIfErased, leaveToScreen } from '../../builder-kit/drafts/deliver';
import { betweenPieces, isTooLong, plan } from '../../builder-kit/drafts/draft';
import {
  draftedStories,
  draftName,
  type StoryAddress,
  storedDraft,
  storeDraft,
  storyDrafts,
} from '../../builder-kit/drafts/stored';
import { isErasedAtTable } from '../../builder-kit/drafts/visit';
import { Retry } from '../../drafts/retry';
import { explain } from '../../i18n/problems';
import type { Session } from '../../net/session.svelte';
import type { BuilderPlay, BuilderText, Problem, Seat } from '../../protocol';
import { notices } from '../../ui/notices.svelte';
import { t } from '../messages';

const PAUSE = 400;

/** The table, as far as typing goes. */
interface Table {
  readonly session: Session;
  readonly inside: { play: BuilderPlay | null } | undefined;
  readonly adult: boolean;
  plays(seat: Seat): boolean;
}

/** What was typed here and is not on the server yet. It outlives a reload, a sleep and the end of its game. */
export class Drafts {
  readonly #table: Table;
  readonly #saving = new Retry(() => this.#saveAll());

  constructor(table: Table) {
    this.#table = table;
    const game = $derived(this.#play?.number);
    // Each lesson has a table of its own, to which this device may never go back.
    $effect(() => {
      void game;
      if (table.session.welcome) untrack(() => void this.#catchUp());
    });
    onDestroy(leaveToScreen((at) => this.#isInHand(at)));
    onDestroy(() => this.#saving.stop());
  }

  /** The drafts that no field here shows and no story would take. The adult sees other tables' too. */
  get stranded(): StoryAddress[] {
    return draftedStories().filter((at) => {
      if (this.#isInHand(at)) return !this.#table.plays(at.seat);
      const isOurs = this.#table.adult || at.table === this.#table.session.code;
      return isOurs && storyDrafts.refusals.has(draftName(at));
    });
  }

  text(story: BuilderText): string {
    return storedDraft(this.#address(story.seat))?.text ?? story.text;
  }

  status(story: BuilderText): 'saved' | 'send' | 'conflict' | 'too_long' {
    const draft = storedDraft(this.#address(story.seat));
    if (!draft) return 'saved';
    return isTooLong(draft.text) ? 'too_long' : plan(draft, story.text).type;
  }

  type(story: BuilderText, text: string): void {
    this.#keep(story, text, storedDraft(this.#address(story.seat))?.known ?? [story.text]);
  }

  /** Ends a conflict: this text replaces what the other device wrote. */
  settle(story: BuilderText, text: string): void {
    this.#keep(story, text, [story.text]);
  }

  /** Sends all that can be sent. Resolves once the server has it, or at once while the link is down. */
  flush(): Promise<void> {
    const saving = this.#saving.now();
    return this.#table.session.status === 'open' ? saving : Promise.resolve();
  }

  get #play(): BuilderPlay | undefined {
    return this.#table.inside?.play ?? undefined;
  }

  #keep({ id, seat }: BuilderText, text: string, known: string[]): void {
    storeDraft(this.#address(seat), { text, known, about: id ? [id] : undefined });
    this.#saving.after(PAUSE);
  }

  async #saveAll(): Promise<boolean> {
    if (this.#table.session.status !== 'open') return false;
    for (const { seat } of this.#play?.stories ?? []) while (await this.#savePiece(seat));
    return !draftedStories().some((at) => this.#isInHand(at));
  }

  /** Resolves to whether a piece was stored. */
  async #savePiece(seat: Seat): Promise<boolean> {
    const at = this.#address(seat);
    const [draft, story] = [storedDraft(at), this.#play?.stories.find((other) => other.seat === seat)];
    if (!draft || !story || isTooLong(draft.text)) return false;
    if (storyDrafts.isEditedElsewhere(draftName(at))) return false;
    const next = plan(draft, story.text);
    if (next.type === 'saved') storeDraft(at, undefined);
    if (next.type !== 'send' || !this.#table.plays(seat)) return false;
    storeDraft(at, { ...draft, known: [story.text, next.result] });
    const problem = await this.#table.session.send({
      builder: { type: 'write', game: at.game, seat, revision: story.revision, splice: next.splice },
    });
    if (problem) await this.#refused(at, problem);
    else if (next.result !== draft.text) await betweenPieces();
    return !problem;
  }

  async #refused(at: StoryAddress, problem: Problem): Promise<void> {
    // The page shows a conflict itself, with both texts.
    if (problem.code === 'story_changed') return;
    notices.warn(isErasedAtTable(problem) ? t.storyErased : explain(problem));
    await dropIfErased(at, problem);
  }

  async #catchUp(): Promise<void> {
    await this.#saving.now();
    await delivery.now();
  }

  #isInHand({ table, game }: StoryAddress): boolean {
    return table === this.#table.session.code && game === this.#play?.number;
  }

  #address(seat: Seat): StoryAddress {
    return { table: this.#table.session.code, game: this.#play?.number ?? 0, seat };
  }
}
