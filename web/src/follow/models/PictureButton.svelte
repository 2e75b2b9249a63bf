<!-- A picture, and the way to another: one of ours, a photo or a drawing. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { drawings } from '../../drawing/stored';
  import PicturePicker from '../../shelf/editor/PicturePicker.svelte';
  import { unframedUrl } from '../../ui/art';
  import { t } from './messages';

  interface Props {
    /** The name of its field. */
    of: string;
    /** The words that it goes with, by which pictures are suggested. */
    about: string;
    picture: string | null;
    large?: boolean;
    onchange: (picture: string | null) => void;
  }
  const { of, about, picture, large = false, onchange }: Props = $props();

  let isOpen = $state(false);
  const draft = $derived(`model.${of}`);

  function choose(chosen: string | null): void {
    onchange(chosen);
    drawings.set(draft, undefined);
  }
</script>

<button
  class={['shown', { large, empty: !picture }]}
  aria-label={t.pictureOf(of)}
  onclick={() => (isOpen = true)}
>
  {#if picture}<img src={unframedUrl({ kind: 'place', picture })} alt="" />{:else}<Picture
      name="framed-picture"
      size={28}
    />{/if}
</button>
{#if isOpen}
  <Sheet title={t.pictureOf(of)} onclose={() => (isOpen = false)}>
    <PicturePicker game="builder" kind="place" label={about} {picture} {draft} {choose} />
    <div class="row">
      {#if picture}<img class="chosen" src={unframedUrl({ kind: 'place', picture })} alt="" />{/if}
      <button class="pill" onclick={() => (choose(null), (isOpen = false))}>{t.noPicture}</button>
      <button class="pill green" onclick={() => (isOpen = false)}>{t.done}</button>
    </div>
  </Sheet>
{/if}

<style>
  .shown {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border: 2px solid var(--line);
    border-radius: 14px;
    background: #fff;
    --side: 50px;
  }
  .large {
    --side: 72px;
  }
  .empty {
    border-style: dashed;
  }
  img {
    width: var(--side);
    height: var(--side);
    object-fit: cover;
  }
  .chosen {
    --side: 72px;

    margin-right: auto;
    border-radius: 14px;
  }
  .row {
    justify-content: end;
  }
</style>
