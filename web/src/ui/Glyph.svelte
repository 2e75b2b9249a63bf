<!-- The interface's plain signs. They never stand without a label. -->
<script lang="ts" module>
  const PATHS = {
    close: 'M6 6l12 12M18 6L6 18',
    menu: 'M4 7h16M4 12h16M4 17h16',
    back: 'M14 5l-7 7 7 7',
    up: 'M12 20V5M6 11l6-6 6 6',
    down: 'M12 4v15M6 13l6 6 6-6',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    yes: 'M4 13l5 5L20 6',
    undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
    grip: 'M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01',
    more: 'M5 12h.01M12 12h.01M19 12h.01',
    sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11',
    mute: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
    help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17h.01',
    microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
    captions: 'M3 5h18v14H3zM7 11h3M13 11h4M7 15h6M16 15h1',
    check: 'M5 12.5l4.5 4.5L19 7.5',
    onward: 'M4 12h15M13 6l6 6-6 6',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
    eye: 'M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
    covered: 'M3 9s3 6 9 6 9-6 9-6M12 15v3.5M6.5 13.3L4.5 16.5M17.5 13.3l2 3.2',
    speech: 'M4 5h16v11h-9l-4 4v-4H4z',
    people:
      'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5a6.5 6.5 0 0 1 3.5 5.5',
    pencil: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
    screen: 'M3 5h18v12H3zM8 21h8M12 17v4',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" stroke-width={name === 'grip' || name === 'more' ? 3.2 : 2}>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
