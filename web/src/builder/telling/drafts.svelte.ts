import { onDestroy, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { deliverDrafts, dropErasedDrafts } from '../../builder-kit/drafts/deliver';
import { betweenPieces, type Draft, isTooLong, plan } from '../../builder-kit/drafts/draft';
import {
  draftedStories,
  draftKey,
  type StoryAddress,
  storedDraft,
  storeDraft,
} from '../../builder-kit/drafts/stored';
import { isGone } from '../../builder-kit/drafts/visit';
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
  plays(seat: Seat): boolean;
}

/** What was typed here and is not on the server yet. It outlives a reload, a sleep and the end of its game. */
export class Drafts {
  readonly #drafts = new SvelteMap<string, Draft | undefined>();
  readonly #table: Table;
  #saving: Promise<void> | undefined;

  constructor(table: Table) {
    this.#table = table;
    const unsaved = $derived(this.#play?.stories.some(({ seat }) => this.#get(this.#address(seat))));
    const game = $derived(table.inside && (this.#play?.number ?? 0));
    $effect(() => {
      if (!unsaved) return;
      const timer = setInterval(() => void this.flush(), PAUSE);
      return () => clearInterval(timer);
    });
    $effect(() => {
      if (table.session.welcome && game !== undefined) untrack(() => void this.#catchUp());
    });
    onDestroy(() => void deliverDrafts(this.#drafted()));
  }

  text(story: BuilderText): string {
    return this.#get(this.#address(story.seat))?.text ?? story.text;
  }

  status(story: BuilderText): 'saved' | 'send' | 'conflict' | 'too_long' {
    const draft = this.#get(this.#address(story.seat));
    if (!draft) return 'saved';
    return isTooLong(draft.text) ? 'too_long' : plan(draft, story.text).type;
  }

  type(story: BuilderText, text: string): void {
    const at = this.#address(story.seat);
    this.#set(at, { text, known: this.#get(at)?.known ?? [story.text] });
  }

  /** Ends a conflict: this text replaces what the other device wrote. */
  settle(story: BuilderText, text: string): void {
    this.#set(this.#address(story.seat), { text, known: [story.text] });
  }

  /** Sends all that can be sent. Resolves once the server has it, or at once while the link is down. */
  flush(): Promise<void> {
    if (this.#table.session.status !== 'open') return Promise.resolve();
    return (this.#saving ??= this.#saveAll().finally(() => (this.#saving = undefined)));
  }

  get #play(): BuilderPlay | undefined {
    return this.#table.inside?.play ?? undefined;
  }

  async #saveAll(): Promise<void> {
    for (const { seat } of this.#play?.stories ?? []) while (await this.#savePiece(seat));
  }

  /** Resolves to whether a piece was stored. */
  async #savePiece(seat: Seat): Promise<boolean> {
    const at = this.#address(seat);
    const [draft, story] = [this.#get(at), this.#play?.stories.find((other) => other.seat === seat)];
    if (!draft || !story || isTooLong(draft.text)) return false;
    const next = plan(draft, story.text);
    if (next.type === 'saved') this.#set(at, undefined);
    if (next.type !== 'send' || !this.#table.plays(seat)) return false;
    this.#set(at, { text: draft.text, known: [story.text, next.result] });
    const problem = await this.#table.session.send({
      builder: { type: 'write', game: at.game, seat, revision: story.revision, splice: next.splice },
    });
    if (problem) this.#refused(at, problem);
    else if (next.result !== draft.text) await betweenPieces();
    return !problem;
  }

  #refused(at: StoryAddress, problem: Problem): void {
    // The page shows a conflict itself, with both texts.
    if (problem.code === 'story_changed') return;
    if (isGone(problem)) this.#set(at, undefined);
    notices.warn(isGone(problem) ? t.storyErased : explain(problem));
  }

  /** Earlier games' drafts join their stories, and those of stories that were erased meanwhile go. */
  async #catchUp(): Promise<void> {
    await this.#saving;
    const isInHand = ({ game }: StoryAddress): boolean => game === this.#play?.number;
    await deliverDrafts(this.#drafted().filter((at) => !isInHand(at)));
    const inHand = this.#drafted().filter(isInHand);
    await dropErasedDrafts(inHand);
    for (const at of inHand) if (!storedDraft(at)) this.#set(at, undefined);
  }

  #drafted(): StoryAddress[] {
    return draftedStories().filter(({ table }) => table === this.#table.session.code);
  }

  #address(seat: Seat): StoryAddress {
    return { table: this.#table.session.code, game: this.#play?.number ?? 0, seat };
  }

  #get(at: StoryAddress): Draft | undefined {
    const key = draftKey(at);
    return this.#drafts.has(key) ? this.#drafts.get(key) : storedDraft(at);
  }

  #set(at: StoryAddress, draft: Draft | undefined): void {
    this.#drafts.set(draftKey(at), draft);
    storeDraft(at, draft);
  }
}
