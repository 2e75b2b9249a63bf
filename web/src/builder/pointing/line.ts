import { locale } from '../../i18n/locale.svelte';
import type { Speech } from '../../narrator/narrator.svelte';
import type { BuilderPicture } from '../../protocol';
import type { Face } from '../../ui/art';
import { quoted } from '../lesson/telling';
import type { Play } from '../play.svelte';
import { wordFace } from './words';

export const faceOf = (play: Play, picture: BuilderPicture): Face =>
  'card' in picture ? play.card(picture.card) : wordFace(picture.word);

/** A model's picture says its sentence, and any other its name. */
export function speechOf(play: Play, picture: BuilderPicture): Speech {
  const [face, model] = [faceOf(play, picture), play.lesson?.model];
  const page = model?.pages.find((page) => page.picture === face.picture);
  return model && page ? quoted(model, page.text) : face.label[locale.lang];
}
