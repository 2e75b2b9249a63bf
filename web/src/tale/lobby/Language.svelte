<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import Select from '../../ui/Select.svelte';
  import { t } from './messages';

  const { session, state }: { session: Session; state: TableState } = $props();
</script>

<Select
  label={t.language}
  value={state.room.lang}
  options={[
    ['fr', 'Français'],
    ['en', 'English'],
  ]}
  set={(lang) => session.ask({ room: { type: 'set_language', lang } })}
/>
