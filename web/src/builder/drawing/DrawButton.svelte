<!-- Opens the easel on one page of a story, and shows what has been drawn there. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import { BLANK } from '../../drawing/drawing';
  import { t } from '../../drawing/messages';
  import { asBackdrop } from '../../drawing/pictures';
  import { drawings, pageDraft } from '../../drawing/stored';
  import { voicesOf } from '../../listening/voices.svelte';
  import type { Seat, Spot, StoryId } from '../../protocol';
  import { usePlay } from '../play.svelte';

  const { story, spot, seat }: { story: StoryId; spot: Spot; seat: Seat } = $props();

  const play = usePlay();
  const album = voicesOf(play.session);
  const id = $derived(
    album
      .media(story)
      .filter((one) => one.kind === 'drawing' && one.spot === spot)
      .at(-1)?.id,
  );
  let thumbnail: string | undefined = $state();

  $effect(() => {
    let isWanted = id !== undefined;
    if (id)
      void album.read(story, id).then((jpeg) => isWanted && jpeg && (thumbnail = URL.createObjectURL(jpeg)));
    return () => {
      if (thumbnail) URL.revokeObjectURL(thumbnail);
      [isWanted, thumbnail] = [false, undefined];
    };
  });

  async function open(): Promise<void> {
    const to = { table: play.session.code, story, spot, seat };
    const unsent = drawings.get(pageDraft(story, spot))?.drawing;
    if (unsent || !id) return void (play.easel = { to, drawing: unsent ?? BLANK });
    // A blank sheet would replace the picture that could not be fetched.
    const jpeg = await album.read(story, id);
    if (jpeg) play.easel = { to, drawing: { backdrop: await asBackdrop(jpeg), marks: [] } };
  }
</script>

<button class={['pill round', { drawn: thumbnail }]} aria-label={t.drawPage} onclick={open}>
  {#if thumbnail}<img src={thumbnail} alt="" />{:else}<Picture name="crayon" />{/if}
</button>

<style>
  button.drawn {
    width: max(56px, var(--size) * 0.45);
    height: max(56px, var(--size) * 0.45);
    overflow: hidden;
    border: 3px solid #fff;
    border-radius: 14px;
    box-shadow: var(--lift);
    rotate: 5deg;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
