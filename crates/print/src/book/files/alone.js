// The HTML file's own script. It follows `recital.js`, in the same module.

const book = document.querySelector('main');
const sections = [...book.children];
const [back, listen, next] = document.querySelectorAll('button');
const trouble = document.querySelector('[role=alert]');
const invitation = listen.textContent;
const recording = (voice) => document.getElementById(`voice-${voice}`);

const pages = sections.map(({ dataset }) => ({
  rest: Number(dataset.rest),
  clips: dataset.clips
    .split(' ')
    .map((clip) => clip.split(','))
    .filter(([voice]) => recording(voice))
    .map(([voice, from, to]) => ({ voice, from: Number(from), to: Number(to) })),
}));

function show(at, playing) {
  sections.forEach(({ classList }, index) =>
    PLACES.forEach((place, order) => classList.toggle(place, index === at + order - 1)),
  );
  back.setAttribute('aria-disabled', at === 0);
  next.setAttribute('aria-disabled', at === pages.length - 1);
  listen.querySelector('span').textContent = playing ? 'Pause' : invitation;
  listen.querySelector('path').setAttribute('d', playing ? SIGNS.pause : SIGNS.play);
  document.querySelector('output').value = `${at + 1} / ${pages.length}`;
  trouble.hidden = true;
}

const recital = new Recital(document.getElementById('player'), {
  pages: () => pages,
  source: async (voice) => recording(voice).src,
  show,
  failed: () => (trouble.hidden = false),
});

back.onclick = () => recital.turnTo(recital.at - 1);
next.onclick = () => recital.turnTo(recital.at + 1);
listen.onclick = (event) => event.detail < 2 && recital.toggle();
onkeydown = (event) => recital.turnByKey(event);
onbeforeprint = () => book.classList.remove('turning');
onafterprint = () => book.classList.add('turning');
recital.turnBySwipe(book);
show(0, false);
book.classList.add('turning');
