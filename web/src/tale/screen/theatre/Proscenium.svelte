<!-- The velvet round the stage, and the curtain that closes it. -->
<script lang="ts">
  const { closed }: { closed: boolean } = $props();

  const id = $props.id();
  const FOLDS = [0, 1, 2, 3, 4];

  /** A fold falls from the rail to the cord that ties it back, then to the floor. */
  function fold(index: number): string {
    const [top, tie, foot] = [200 - index * 40, 62 - index * 12, 104 - index * 21];
    return `M0 0H${top}C${top} 300 ${tie + 70 - index * 14} 540 ${tie} 650C${foot - 8} 740 ${foot} 880 ${foot} 1000H0Z`;
  }
</script>

{#each ['left', 'right'] as side (side)}
  <div class={['half', side, { closed }]}></div>
{/each}
{#each ['left', 'right'] as side (side)}
  <svg class={['drape', side]} viewBox="0 0 220 1000" preserveAspectRatio="none">
    <linearGradient id="{id}{side}">
      <stop offset="0.3" stop-color="#22060f" />
      <stop offset="0.8" stop-color="#7a1f33" />
      <stop offset="1" stop-color="#4a0f20" />
    </linearGradient>
    <path d={fold(0)} fill="none" stroke="#0c0410" stroke-opacity="0.3" stroke-width="30" />
    <path d={fold(0)} fill="none" stroke="var(--gilt)" stroke-width="9" />
    {#each FOLDS as index (index)}<path
        d={fold(index)}
        fill="url(#{id}{side})"
        stroke="#22060f"
        stroke-width="1.5"
      />{/each}
    <path
      d="M-4 622Q30 668 66 648M44 660V716"
      fill="none"
      stroke="var(--gilt)"
      stroke-width="8"
      stroke-linecap="round"
    />
    <path d="M44 704a11 11 0 0 1 8 18l9 46H27l9-46a11 11 0 0 1 8-18" fill="var(--gilt)" />
  </svg>
{/each}
<svg class="valance" viewBox="0 0 3840 110" preserveAspectRatio="xMidYMin slice">
  <radialGradient id="{id}velvet" cy="0" r="1">
    {#each ['#2a0812', '#6a1a2e', '#3a0b19', '#7a1f33', '#3f0c1b', '#8a263b', '#3a0b19'] as colour, index (index)}
      <stop offset={0.16 + index * 0.14} stop-color={colour} />
    {/each}
  </radialGradient>
  {#each { length: 16 }, index (index)}
    <g transform="translate({index * 240})" fill="none">
      <path d="M0 44Q120 134 240 44" stroke="#0c0410" stroke-opacity="0.3" stroke-width="34" />
      <path d="M0 44Q120 134 240 44" stroke="var(--gilt)" stroke-width="22" stroke-dasharray="2.5 3.5" />
      <path d="M0 0V44Q120 134 240 44V0Z" fill="url(#{id}velvet)" />
      <path d="M0 44Q120 134 240 44M0 0V78" stroke="var(--gilt)" stroke-width="3.5" />
      <path d="M0 70a6 6 0 0 1 4 10l5 22H-9l5-22a6 6 0 0 1 4-10" fill="var(--gilt)" />
    </g>
  {/each}
  <path d="M0 0H3840V14H0Z" fill="#22060f" />
  <path d="M0 14H3840" stroke="var(--gilt)" stroke-width="3" />
</svg>

<style>
  .half,
  svg {
    position: absolute;
    top: 0;
    will-change: transform;
  }

  .half {
    --away: -101%;
    width: 50.1%;
    height: 100%;
    border-bottom: 0.7cqh solid var(--gilt);
    background:
      linear-gradient(#14040ccc, #14040c33 45%, #ff9a4022),
      repeating-linear-gradient(
          90deg,
          #2e0815,
          #6a1a2e 1.7cqw,
          #7a1f33 2.2cqw,
          #400c1c 3.6cqw,
          #2e0815 4.175cqw
        )
        #400c1c;
    transform: translateX(var(--away));
    transition: transform 1.5s cubic-bezier(0.5, 0, 0.3, 1);
  }

  .half.right {
    --away: 101%;
  }

  .closed {
    transform: none;
  }

  .left {
    left: 0;
  }

  .right {
    right: 0;
  }

  .drape {
    width: 11cqw;
    height: 100%;
  }

  .drape.right {
    transform: scaleX(-1);
  }

  .valance {
    left: 0;
    width: 100%;
    height: 5.7cqw;
  }
</style>
