import type { BuilderPicture } from '../../protocol';
import type { Face } from '../../ui/art';
import type { Play } from '../play.svelte';
import { wordFace } from './words';

export const faceOf = (play: Play, picture: BuilderPicture): Face =>
  'card' in picture ? play.card(picture.card) : wordFace(picture.word);
