// What the easel offers, each with its name for a screen reader.

import type { Lang } from '../protocol';

type Named = Record<string, Record<Lang, string>>;

/** With their pictures in Fluent Emoji. */
export const TOOLS = {
  crayon: 'crayon',
  brush: 'paintbrush',
  rainbow: 'rainbow',
  eraser: 'sponge',
  stickers: 'cat-face',
  backdrops: 'national-park',
};

export const FIRST_COLOUR = '#2f7de8';

/** Those of a box of crayons, and three for faces. */
export const COLOURS: Named = {
  '#f0413c': { fr: 'Rouge', en: 'Red' },
  '#ff9130': { fr: 'Orange', en: 'Orange' },
  '#ffd23f': { fr: 'Jaune', en: 'Yellow' },
  '#4cb944': { fr: 'Vert', en: 'Green' },
  '#2f7de8': { fr: 'Bleu', en: 'Blue' },
  '#8d5fd3': { fr: 'Violet', en: 'Purple' },
  '#ff7fb0': { fr: 'Rose', en: 'Pink' },
  '#ffd7c2': { fr: 'Beige', en: 'Peach' },
  '#c68a55': { fr: 'Caramel', en: 'Tan' },
  '#6b3f24': { fr: 'Marron', en: 'Brown' },
  '#2a2540': { fr: 'Noir', en: 'Black' },
  '#ffffff': { fr: 'Blanc', en: 'White' },
};

/** La Fabrique's characters, then things, by the names that `icons/` knows. */
export const STICKERS: Named = {
  'sticker-princess': { fr: 'Princesse', en: 'Princess' },
  'sticker-king': { fr: 'Roi', en: 'King' },
  'sticker-witch': { fr: 'Sorcière', en: 'Witch' },
  'sticker-pirate': { fr: 'Pirate', en: 'Pirate' },
  'sticker-knight': { fr: 'Chevalier', en: 'Knight' },
  'sticker-fairy': { fr: 'Fée', en: 'Fairy' },
  'sticker-mermaid': { fr: 'Sirène', en: 'Mermaid' },
  'sticker-superheroine': { fr: 'Super-héroïne', en: 'Superhero' },
  'sticker-astronaut': { fr: 'Astronaute', en: 'Astronaut' },
  'sticker-cook': { fr: 'Cuisinier', en: 'Cook' },
  'sticker-grandma': { fr: 'Grand-mère', en: 'Grandma' },
  'sticker-boy': { fr: 'Garçon', en: 'Boy' },
  'sticker-girl': { fr: 'Fille', en: 'Girl' },
  'sticker-clown': { fr: 'Clown', en: 'Clown' },
  'sticker-robot': { fr: 'Robot', en: 'Robot' },
  'sticker-alien': { fr: 'Extraterrestre', en: 'Alien' },
  'sticker-ghost': { fr: 'Fantôme', en: 'Ghost' },
  'sticker-dragon': { fr: 'Dragon', en: 'Dragon' },
  'sticker-unicorn': { fr: 'Licorne', en: 'Unicorn' },
  'sticker-wolf': { fr: 'Loup', en: 'Wolf' },
  'sticker-cat': { fr: 'Chat', en: 'Cat' },
  'sticker-mouse': { fr: 'Souris', en: 'Mouse' },
  'sticker-elephant': { fr: 'Éléphant', en: 'Elephant' },
  'sticker-monster': { fr: 'Monstre', en: 'Monster' },
  'emoji:t-rex': { fr: 'Dinosaure', en: 'Dinosaur' },
  'emoji:dog': { fr: 'Chien', en: 'Dog' },
  'emoji:rabbit': { fr: 'Lapin', en: 'Rabbit' },
  'emoji:horse': { fr: 'Cheval', en: 'Horse' },
  'emoji:butterfly': { fr: 'Papillon', en: 'Butterfly' },
  'emoji:tropical-fish': { fr: 'Poisson', en: 'Fish' },
  'emoji:sun': { fr: 'Soleil', en: 'Sun' },
  'emoji:crescent-moon': { fr: 'Lune', en: 'Moon' },
  'emoji:star': { fr: 'Étoile', en: 'Star' },
  'emoji:cloud-with-lightning-and-rain': { fr: 'Orage', en: 'Storm' },
  'emoji:fire': { fr: 'Feu', en: 'Fire' },
  'emoji:deciduous-tree': { fr: 'Arbre', en: 'Tree' },
  'emoji:tulip': { fr: 'Fleur', en: 'Flower' },
  'emoji:house': { fr: 'Maison', en: 'House' },
  'emoji:castle': { fr: 'Château', en: 'Castle' },
  'emoji:sailboat': { fr: 'Bateau', en: 'Boat' },
  'emoji:rocket': { fr: 'Fusée', en: 'Rocket' },
  'emoji:automobile': { fr: 'Voiture', en: 'Car' },
  'emoji:crown': { fr: 'Couronne', en: 'Crown' },
  'emoji:old-key': { fr: 'Clé', en: 'Key' },
  'emoji:magic-wand': { fr: 'Baguette magique', en: 'Magic wand' },
  'emoji:wrapped-gift': { fr: 'Cadeau', en: 'Present' },
  'emoji:birthday-cake': { fr: 'Gâteau', en: 'Cake' },
  'emoji:red-heart': { fr: 'Cœur', en: 'Heart' },
};

/** Scenes of La Fabrique. */
export const BACKDROPS: Named = {
  forest: { fr: 'Forêt', en: 'Forest' },
  beach: { fr: 'Plage', en: 'Beach' },
  mountain: { fr: 'Montagne', en: 'Mountains' },
  undersea: { fr: 'Fond de la mer', en: 'Under the sea' },
  castle: { fr: 'Château fort', en: 'Castle grounds' },
  farm: { fr: 'Ferme', en: 'Farm' },
  city: { fr: 'Ville', en: 'City' },
  desert: { fr: 'Désert', en: 'Desert' },
  cave: { fr: 'Grotte', en: 'Cave' },
  moon: { fr: 'Sur la Lune', en: 'On the Moon' },
  night: { fr: 'Nuit', en: 'Night' },
};
