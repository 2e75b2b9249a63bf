<script lang="ts">
  import { t as drawingWords } from '../../drawing/messages';
  import { locale } from '../../i18n/locale.svelte';
  import type { Answer } from '../../net/api';
  import type { FoundPicture, GameKind, Kind } from '../../protocol';
  import { faceUrl, unframedUrl } from '../../ui/art';
  import { ask, put } from '../api';
  import DrawDialog from '../DrawDialog.svelte';
  import FileButton from '../FileButton.svelte';
  import Cropper from './Cropper.svelte';
  import { t } from './messages';
  import { afterTyping } from './suggestions.svelte';

  interface Props {
    game: GameKind;
    kind: Kind;
    /** Searched for, until the user searches for something else. */
    label: string;
    picture: string | null;
    /** The name, among the drafts, of a drawing for this card. */
    draft: string;
    choose: (picture: string) => void;
  }

  const { game, kind, label, picture, draft, choose }: Props = $props();

  const name = $props.id();
  let query = $state('');
  let found: FoundPicture[] | undefined = $state.raw();
  let file: File | undefined = $state.raw();
  let isDrawing = $state(false);

  $effect(() => {
    const search = `pictures?game=${game}&kind=${kind}&lang=${locale.lang}`;
    const [q, insists] = [query || (kind === 'ending' ? '' : label), query !== ''];
    let wanted = true;
    const stop = afterTyping(async () => {
      let { value } = await ask<FoundPicture[]>('GET', `${search}&${new URLSearchParams({ q })}`);
      if (value?.length === 0 && !insists) ({ value } = await ask<FoundPicture[]>('GET', search));
      if (wanted && value) found = value;
    });
    return () => ((wanted = false), stop());
  });

  async function keep(drawing: Blob): Promise<Answer<string>> {
    const answer = await put<string>('POST', 'shelf/pictures', drawing);
    if (answer.value) choose(answer.value);
    return answer;
  }

  function url(picture: string): string {
    const face = { kind, picture, interrupt: false, label: { fr: '', en: '' } };
    return game === 'builder' ? unframedUrl(face) : faceUrl(game, face);
  }
</script>

<div class="wrapping">
  <input
    class="field"
    type="search"
    bind:value={query}
    aria-label={t.searchPictures}
    placeholder={t.searchPictures}
  />
  <FileButton accept="image/jpeg,image/png,image/webp,image/*" take={(taken) => (file = taken)}>
    {t.upload}
  </FileButton>
  <button class="button" onclick={() => (isDrawing = true)}>{drawingWords.draw}</button>
</div>
<div class={['found', game]} role="radiogroup" aria-label={t.picture}>
  {#each found ?? [] as option (option.picture)}
    <label class="choice" title={option.title}>
      <img src={url(option.picture)} alt="" loading="lazy" />
      <input
        type="radio"
        {name}
        aria-label={option.title}
        checked={option.picture === picture}
        onchange={() => choose(option.picture)}
      />
    </label>
  {/each}
  {#if found?.length === 0}<p class="soft" role="status">{t.noPictures}</p>{/if}
</div>
{#if isDrawing}
  <DrawDialog title={drawingWords.draw} {draft} save={keep} onclose={() => (isDrawing = false)} />
{/if}
{#if file}<Cropper {file} {choose} onclose={() => (file = undefined)} />{/if}

<style>
  .field {
    flex: 1 1 8rem;
    width: auto;
  }

  .found {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(4rem, 1fr));
    gap: 0.4rem;
    height: clamp(9rem, 27dvh, 14rem);
    margin: 0 -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  p {
    grid-column: 1 / -1;
  }

  label {
    aspect-ratio: 1;
    border-radius: 0.5rem;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
  }

  .tale img {
    object-position: 50% 9%;
  }

  label input:checked {
    box-shadow:
      0 0 0 0.2rem var(--accent),
      inset 0 0 0 0.15rem var(--ground);
  }
</style>
