<!-- The PDFs that `scripts/site` makes ahead. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import { siteFile } from '../net/host';
  import type { GameKind, Lang } from '../protocol';
  import { saveFile } from '../shelf/api';
  import { GAMES } from '../shelf/messages';
  import { builtInPath } from '../shelf/paths';
  import { notices } from '../ui/notices.svelte';
  import Frame from './Frame.svelte';
  import { t } from './site-messages';

  const NAMES: [GameKind, string][] = [
    ['tale', 'le-conte'],
    ['builder', 'la-fabrique'],
  ];
  const langs: Lang[] = $derived(locale.lang === 'fr' ? ['fr', 'en'] : ['en', 'fr']);

  /** Following the link would not reach a file that is inside `veillee.html`. */
  async function take(event: MouseEvent, name: string): Promise<void> {
    event.preventDefault();
    const response = await siteFile(`print/${name}`).catch(() => undefined);
    if (response?.ok) saveFile(new Blob([await response.arrayBuffer()], { type: 'application/pdf' }), name);
    else notices.warn(common.loadFailed);
  }
</script>

<Frame title={t.print}>
  <p>{t.printHow}</p>
  {#each NAMES as [game, stem] (game)}
    <section class="panel stack" aria-labelledby={game}>
      <h2 id={game}>{GAMES[game]}</h2>
      <p class="soft">{t.holds[game]}</p>
      <div class="row even">
        {#each langs as lang, at (lang)}
          {const name = $derived(`${stem}-${lang}.pdf`)}
          <a
            class={['button', { primary: at === 0 }]}
            href="print/{name}"
            onclick={(event) => take(event, name)}
          >
            {t.pdfIn[lang]}
          </a>
        {/each}
      </div>
      <a class="link" href={builtInPath(game)}>{t.otherPaper}</a>
    </section>
  {/each}
</Frame>
