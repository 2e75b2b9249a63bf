<!-- How a part was given: an empty, a half or a full disc. -->
<script lang="ts">
  import type { StoryMark } from '../../protocol';

  const { mark }: { mark: StoryMark } = $props();
</script>

<span class={mark} aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    width: 20px;
    height: 20px;
    border: 2px solid;
    border-radius: 50%;
    color: var(--soft-pen);
    vertical-align: middle;
    /* Not in Safari 16: it forces no colours, so the discs keep their fill there anyway. */
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  .helped {
    color: var(--time);
    background: linear-gradient(90deg, currentColor 50%, #fff 50%);
  }
  .alone {
    color: var(--place);
    background: currentColor;
  }
</style>
