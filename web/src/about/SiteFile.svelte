<!-- A link to a file of the site. Following it would not reach one that is inside `veillee.html`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import { common } from '../i18n/messages';
  import type { Answer } from '../net/api';
  import { siteFile } from '../net/host';
  import { saveFile } from '../ui/files';
  import { notices } from '../ui/notices.svelte';

  interface Props {
    path: string;
    type: string;
    class: ClassValue;
    /** For a file that is not kept offline. */
    make?: (name: string) => Promise<Answer<null>>;
    children: Snippet;
  }
  const { path, type, class: look, make, children }: Props = $props();

  async function take(event: MouseEvent): Promise<void> {
    event.preventDefault();
    const response = await siteFile(path).catch(() => undefined);
    const name = path.replace(/.*\//, '');
    if (response?.ok) saveFile(new Blob([await response.arrayBuffer()], { type }), name);
    else if (!make || (await make(name)).trouble) notices.warn(common.loadFailed);
  }
</script>

<a class={look} href={path} onclick={take}>{@render children()}</a>
