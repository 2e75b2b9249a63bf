<!-- A picture to point at, as wide as its box. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import type { BuilderPart } from '../../protocol';
  import Scene from './Scene.svelte';

  interface Props {
    picture: string | null;
    part?: BuilderPart;
    label: string;
    /** Whether the label is written under it. */
    captioned?: boolean;
    look?: 'plain' | 'glowing' | 'missed' | 'right';
    onclick: (() => void) | undefined;
  }
  const { picture, part, label, captioned = true, look = 'plain', onclick }: Props = $props();
</script>

<button class={look} aria-label={label} aria-disabled={!onclick} {onclick}>
  <Scene {picture} {part} />
  {#if captioned}<b>{label}</b>{/if}
  {#if look === 'right'}<span class="tick"><Mark name="yes" size="100%" /></span>{/if}
</button>

<style>
  button {
    display: grid;
    position: relative;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: calc(var(--size) * 0.03);
    border-radius: calc(var(--size) * 0.11);
    background: #fff;
    box-shadow: var(--lift);
    transition:
      box-shadow 0.25s,
      opacity 0.4s;
    animation: fabrique-pop 0.4s;
  }
  b {
    display: grid;
    place-content: center;
    min-height: calc(var(--size) * 0.24);
    font-size: max(min(1rem, var(--size) * 0.14), var(--size) * 0.095);
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .glowing {
    box-shadow: var(--halo);
  }
  .missed {
    opacity: 0.45;
    animation: no 0.45s;
  }
  .right {
    box-shadow:
      0 0 0 4px var(--place),
      var(--lift);
  }
  .tick {
    position: absolute;
    top: -10px;
    left: -8px;
    width: 24%;
    padding: 3.5%;
    border: 3px solid #fff;
    border-radius: 50%;
    color: #fff;
    background: var(--place);
    animation: fabrique-pop 0.3s;
  }
  @keyframes no {
    25% {
      rotate: -4deg;
    }
    70% {
      rotate: 4deg;
    }
  }
</style>
