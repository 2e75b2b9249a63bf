<!-- The PDFs that `scripts/site` makes ahead. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import type { GameKind, Lang } from '../protocol';
  import { download } from '../shelf/api';
  import { THEMES } from '../shelf/built-in';
  import { GAMES, t as shelf } from '../shelf/messages';
  import { builtInPath } from '../shelf/paths';
  import Frame from './Frame.svelte';
  import SiteFile from './SiteFile.svelte';
  import { t } from './site-messages';

  const NAMES: [GameKind, string][] = [
    ['tale', 'le-conte'],
    ['builder', 'la-fabrique'],
  ];
  const langs: Lang[] = $derived(locale.lang === 'fr' ? ['fr', 'en'] : ['en', 'fr']);
</script>

<Frame title={t.print}>
  <p>{t.printHow}</p>
  {#each NAMES as [game, stem] (game)}
    <section class="panel stack" aria-labelledby={game}>
      <h2 id={game}>{GAMES[game]}</h2>
      <p class="soft">{t.holds[game]}</p>
      <div class="row even">
        {#each langs as lang, at (lang)}
          <SiteFile
            class={['button', { primary: at === 0 }]}
            path="print/{stem}-{lang}.pdf"
            type="application/pdf"
            make={(name) => download(`decks/${game}/file?format=pdf&paper=a4&lang=${lang}`, name)}
          >
            {t.pdfIn[lang]}
          </SiteFile>
        {/each}
      </div>
      <a class="link" href={builtInPath(game)}>{t.otherPaper}</a>
      {#if game === 'builder'}
        {#each THEMES as name (name)}<a class="link" href={builtInPath(name)}>{shelf.builtIn[name]}</a>{/each}
      {/if}
    </section>
  {/each}
</Frame>
