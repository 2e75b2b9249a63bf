<!-- A computer teller's face. It never comes without the robot that marks it as one. -->
<script lang="ts">
  import type { Persona } from '../protocol';
  import { iconUrl } from '../ui/art';
  import { t } from './messages';
  import { portraitUrl } from './portraits';

  const { persona }: { persona: Persona } = $props();
</script>

<span role="img" aria-label={t.computer} title={t.computer}>
  <img src={portraitUrl(persona)} alt="" />
  <img class="mark" src={iconUrl('emoji:robot')} alt="" />
</span>

<style>
  span {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--portrait, 1.8em);
    height: var(--portrait, 1.8em);
    margin-right: 0.3em;
    border-radius: 50%;
    background: var(--parchment);
  }

  img {
    position: absolute;
    top: 9%;
    left: 9%;
    width: 82%;
    height: 82%;
  }

  .mark {
    top: 48%;
    left: 62%;
    width: 62%;
    height: 62%;
    padding: 5%;
    border-radius: 50%;
    background: #1d1433;
  }
</style>
