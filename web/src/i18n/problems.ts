import type { Problem } from '../protocol';
import { counted, locale } from './locale.svelte';
import { common } from './messages';
import { SERVERLESS } from './serverless';

/** A problem that the server named, or the lack of any answer. */
export type Trouble = Problem | { code: 'unreachable' };

/** The type checker demands words for every code that the server can send. */
type Wordings = { [T in Trouble as T['code']]: string | ((trouble: T) => string) };

const fr: Wordings = {
  unreachable: 'Le serveur ne répond pas. Vérifiez que vous êtes sur le même Wi-Fi que lui.',
  malformed: 'Le serveur n’a pas compris ce message. Rechargez la page.',
  protocol_version: 'Cette page et le serveur n’ont pas la même version. Rechargez la page.',
  message_too_long: ({ max_bytes }) => `Ce texte est trop long : ${max_bytes / 1024} Kio au plus.`,
  too_many_messages: ({ per_second }) => `Doucement ! Pas plus de ${per_second} messages par seconde.`,
  too_many_new_tables: ({ per_minute }) =>
    `Pas plus de ${per_minute} nouvelles tables par minute. Patientez un peu.`,
  too_many_wrong_codes: ({ per_minute }) => `${per_minute} codes erronés en une minute : patientez un peu.`,
  too_many_spectators: ({ max }) => `Cette table a déjà tout son public : ${max} écrans au plus.`,
  too_many_tables: ({ max }) => `Le serveur est complet : ${max} tables au plus. Réessayez dans un moment.`,
  bad_code: ({ length }) => `Le code d’une table a ${length} lettres, sans chiffre ni accent.`,
  bad_token: 'Cet écran ne fait que regarder la partie.',
  foreign_origin:
    'Le serveur ne reconnaît pas l’adresse de cette page. Derrière un proxy, il faut la lui donner (--public-url).',
  needs_https:
    'Cela ne passe que par une page chiffrée (HTTPS), ou sur l’ordinateur qui fait tourner Veillée.',
  not_operator:
    'Cette page s’ouvre sur l’ordinateur qui fait tourner Veillée : relancez-y Veillée d’un double clic, ou suivez le lien affiché dans sa fenêtre (ou par « veillee operator »).',
  not_the_tables_host: 'C’est à l’hôte de supprimer la table.',
  backup_damaged: 'Cette sauvegarde est abîmée. Rien n’a changé : choisissez-en une autre.',
  no_upgrade: 'Un proxy ou un pare-feu bloque la connexion WebSocket (en-tête Upgrade).',
  no_such_table: 'Aucune table n’a ce code. Vérifiez-le auprès de la personne qui vous invite.',
  not_found: 'Cette page n’existe pas, ou plus.',
  table_damaged: 'Les données de cette table sont abîmées : elle ne peut pas s’ouvrir.',
  disk_full: 'Le disque du serveur est plein. Rien n’est perdu : libérez de la place, puis réessayez.',
  log_full: 'Cette table a tant servi qu’elle est pleine. Ouvrez-en une autre : ses histoires sont gardées.',
  storage_failed: 'Le serveur n’a pas pu enregistrer. Rien n’est perdu : réessayez.',
  empty: ({ field }) =>
    `Écrivez d’abord ${field === 'name' ? 'un prénom' : field === 'title' ? 'un titre' : 'le texte de la carte'}.`,
  too_long: ({ field, max }) =>
    `Ce ${field === 'name' ? 'prénom' : 'texte'} est trop long : ${max} caractères au plus.`,
  table_locked: 'Cette table est fermée. Demandez à l’hôte de la rouvrir.',
  table_full: ({ max }) => `Cette table est complète : ${max} places au plus.`,
  not_host: 'C’est à l’hôte de le faire.',
  not_seated: 'Prenez d’abord place à la table.',
  not_your_seat: 'Cette place n’est pas sur cet appareil.',
  no_such_seat: 'Cette personne a quitté la table.',
  no_such_claim: 'Cette demande n’est plus en attente.',
  seats_changed: 'Quelqu’un vient d’arriver ou de partir. Replacez les sièges.',
  goal_is_solo: 'Un défi se joue sans personne d’autre à la table. Ouvrez-en un depuis l’accueil.',
  tellers_need_typing:
    'Les conteurs de l’ordinateur ne jouent que par écrit. Retirez-les pour jouer à voix haute.',
  too_many_tellers: ({ max }) => `Il n’y a que ${max} conteurs, et tous sont déjà à cette table.`,
  game_running: 'Cela ne se change pas en cours de partie.',
  no_game: 'Aucune partie n’est en cours.',
  no_such_deck: 'Ce paquet de cartes est introuvable.',
  no_blank_left: ({ max }) => `Il ne reste aucune carte vierge de cette sorte : le paquet en compte ${max}.`,
  seat_followed: 'Ce prénom se change dans le suivi des enfants.',
  bad_model: 'Cette histoire modèle est incomplète ou trop longue. Corrigez-la, ou choisissez-en une autre.',
  empty_step:
    'Une étape de la séance n’a rien à montrer : choisissez une histoire modèle qui lui convient, ou retirez cette étape.',
  animal_taken: 'Cet animal est déjà pris. Choisissez-en un autre.',
  story_changed: 'Un autre appareil vient d’écrire dans cette histoire.',
  story_too_long: ({ max }) => `Une histoire a ${max.toLocaleString('fr')} caractères au plus.`,
  // La Fabrique words the cause of these two itself.
  builder: 'Ce coup n’est pas possible maintenant.',
  builder_setup: 'La partie ne peut pas commencer avec ces réglages.',
  // The shelf words the cause itself.
  shelf: 'Ces paquets ne peuvent pas être choisis ensemble : décochez-en un.',
  media: ({ refusal }) => {
    if (refusal.code === 'silent') return 'On n’entend rien dans cet enregistrement.';
    if (refusal.code === 'switched_off') return 'Ce serveur est réglé pour ne garder aucun son.';
    if (refusal.code === 'not_allowed') return 'L’hôte ne le permet pas à cet appareil.';
    if (refusal.code === 'recording_too_long')
      return `Un enregistrement dure ${refusal.minutes} minutes au plus.`;
    if (refusal.code === 'story_too_long')
      return `Une histoire garde ${refusal.minutes} minutes de voix au plus.`;
    if (refusal.code === 'too_many') return `Une histoire garde ${refusal.max} voix et dessins au plus.`;
    return refusal.code === 'no_such_story'
      ? 'Cette histoire n’est plus là.'
      : 'Cette voix ou ce dessin n’est plus là.';
  },
  blank_twice: 'Cette carte a déjà été écrite.',
  one_card_to_a_sentence: 'Une seule carte par phrase : nommez celle-ci dans une nouvelle phrase.',
  nothing_written: 'Écrivez d’abord les mots qui amènent cette carte.',
  too_much_at_once: ({ max }) =>
    `Trop de texte d’un coup : ${max.toLocaleString('fr')} caractères au plus. Raccourcissez-le pour qu’on le voie.`,
  tale_too_long: ({ max }) =>
    `La page est pleine : ${max.toLocaleString('fr')} caractères au plus. Place aux cartes !`,
  game_over: 'La partie est terminée.',
  paused: 'La partie est en pause.',
  waiting_for_players: 'La partie attend qu’au moins deux personnes soient là.',
  not_playing: 'Cette place ne joue pas dans cette partie.',
  already_playing: 'Cette place est déjà dans la partie.',
  no_ending_left: 'Il ne reste aucun dénouement à distribuer.',
  not_your_turn: 'Ce n’est pas à vous de raconter. Votre main n’a pas changé.',
  own_turn: 'C’est vous qui racontez !',
  not_in_hand: 'Cette carte n’est plus dans votre main.',
  beat: 'Un instant : laissez à la table le temps de répondre à votre carte.',
  interrupt_open: 'Un instant : l’interruption peut encore être contestée.',
  vote_open: 'Un vote est en cours.',
  ending_open: 'La table écoute le dénouement.',
  lost_race: 'Quelqu’un a été plus rapide ! Votre carte reste dans votre main, et personne ne l’a vue.',
  too_late: 'Trop tard, le conte a continué. Cela ne vous coûte rien.',
  not_an_interrupt_card: 'Seule une carte Interruption peut répondre à une famille.',
  no_card_to_answer: 'Aucune carte n’a encore été jouée pendant ce tour.',
  wrong_family: ({ family }) => `Il faudrait une carte Interruption de la famille ${common.kinds[family]}.`,
  story_cards_left: ({ count }) => `Il vous reste ${counted(count, 'carte')} à jouer avant le dénouement.`,
  no_trading: 'À cette table, on ne change pas de dénouement.',
  already_challenged: 'Vous avez déjà contesté pendant ce tour.',
  already_answered: 'Vous avez déjà répondu.',
  may_not_vote: 'Vous ne prenez pas part à ce vote.',
  not_the_caller: 'Seule la personne qui a demandé ce vote peut le retirer.',
  name_alone: 'Le nom d’une carte ne fait pas une phrase : racontez-en un peu plus.',
  floor_held: 'Un instant : quelqu’un cherche sa carte pour interrompre.',
  no_show_of_hands: 'Cette question ne se règle pas à main levée.',
  may_not_hand_on: 'Jouez d’abord une carte, puis donnez la parole.',
  no_epilogue: 'On raconte sa fin une fois la partie terminée, quand on n’a pas gagné.',
  own_partner: 'Choisissez une autre personne pour aider cet enfant.',
  young_hand_out_of_range: ({ min, max }) => `Un jeune enfant reçoit de ${min} à ${max} cartes.`,
  too_few_easy_cards: ({ needed, found }) =>
    `Il faut ${needed} cartes qu’un enfant reconnaît à l’image, et il y en a ${found}. Ajoutez le paquet de base.`,
  too_few_easy_endings: ({ needed, found }) =>
    `Il faut ${counted(needed, 'dénouement')} en images pour les enfants, et il y en a ${found}. Ajoutez le paquet de base.`,
  player_count: ({ min, max }) => `Ce jeu se joue de ${min} à ${max} personnes.`,
  seat_twice: 'Une même place apparaît deux fois.',
  first_teller_not_seated: 'La personne choisie pour commencer a quitté la table.',
  too_few_story_cards: ({ needed, found }) =>
    `Il faut ${needed} cartes pour cette table, et il y en a ${found}.`,
  too_few_endings: ({ needed, found }) =>
    `Il faut ${needed} dénouements pour cette table, et il y en a ${found}.`,
  duration_out_of_range: ({ min, max }) => `Une durée va de ${seconds(min)} à ${seconds(max)} secondes.`,
};

const en: Wordings = {
  unreachable: 'The server is not answering. Check that you are on the same Wi-Fi.',
  malformed: 'The server did not understand that message. Reload the page.',
  protocol_version: 'This page and the server are different versions. Reload the page.',
  message_too_long: ({ max_bytes }) => `That text is too long: ${max_bytes / 1024} KiB at most.`,
  too_many_messages: ({ per_second }) => `Gently! No more than ${per_second} messages a second.`,
  too_many_new_tables: ({ per_minute }) => `No more than ${per_minute} new tables a minute. Wait a little.`,
  too_many_wrong_codes: ({ per_minute }) => `${per_minute} wrong codes in a minute: wait a little.`,
  too_many_spectators: ({ max }) => `This table has all the audience it can take: ${max} screens at most.`,
  too_many_tables: ({ max }) => `The server is full: ${max} tables at most. Try again in a while.`,
  bad_code: ({ length }) => `A table’s code is ${length} letters, with no digits.`,
  bad_token: 'This screen is only watching the game.',
  foreign_origin:
    'The server does not recognise the address of this page. Behind a proxy, it must be told it (--public-url).',
  needs_https: 'This takes an encrypted page (HTTPS), or the computer that runs Veillée.',
  not_operator:
    'This page opens on the computer that runs Veillée: start Veillée there again with a double click, or follow the link shown in its window (or by “veillee operator”).',
  not_the_tables_host: 'Only the host can delete the table.',
  backup_damaged: 'That backup is damaged. Nothing has changed: choose another.',
  no_upgrade: 'A proxy or firewall is blocking the WebSocket (the Upgrade header).',
  no_such_table: 'No table has that code. Check it with whoever invited you.',
  not_found: 'There is no such page, or not any more.',
  table_damaged: 'This table’s data is damaged, so it cannot be opened.',
  disk_full: 'The server’s disk is full. Nothing is lost: make some room, then try again.',
  log_full: 'This table has been used so much that it is full. Start another: its stories are kept.',
  storage_failed: 'The server could not save that. Nothing is lost: try again.',
  empty: ({ field }) =>
    `Write ${field === 'name' || field === 'title' ? `a ${field}` : 'the card’s words'} first.`,
  too_long: ({ field, max }) =>
    `That ${field === 'name' ? 'name' : 'text'} is too long: ${max} characters at most.`,
  table_locked: 'This table is locked. Ask the host to open it.',
  table_full: ({ max }) => `This table is full: ${max} seats at most.`,
  not_host: 'Only the host can do that.',
  not_seated: 'Take a seat first.',
  not_your_seat: 'That seat is not on this device.',
  no_such_seat: 'That person has left the table.',
  no_such_claim: 'That request is no longer waiting.',
  seats_changed: 'Someone has just come or gone. Arrange the seats again.',
  goal_is_solo: 'A challenge is played with nobody else at the table. Open one from the home page.',
  tellers_need_typing: 'Computer tellers play only in writing. Remove them to play aloud.',
  too_many_tellers: ({ max }) => `There are only ${max} tellers, and they are all at this table.`,
  game_running: 'That cannot change during a game.',
  no_game: 'No game is being played.',
  no_such_deck: 'That deck cannot be found.',
  no_blank_left: ({ max }) => `No blank of that sort is left: the deck has ${max}.`,
  seat_followed: 'This name is changed in the children’s follow-up.',
  bad_model: 'This model story is incomplete or too long. Correct it, or choose another.',
  empty_step:
    'A step of the lesson has nothing to show: choose a model story that suits it, or take that step out.',
  animal_taken: 'That animal is taken. Pick another.',
  story_changed: 'Another device has just written in this story.',
  story_too_long: ({ max }) => `A story has ${max.toLocaleString('en')} characters at most.`,
  builder: 'That move is not possible now.',
  builder_setup: 'The game cannot start with these settings.',
  shelf: 'These decks cannot be chosen together: untick one.',
  media: ({ refusal }) => {
    if (refusal.code === 'silent') return 'Nothing can be heard in that recording.';
    if (refusal.code === 'switched_off') return 'This server is set to keep no sound.';
    if (refusal.code === 'not_allowed') return 'The host does not allow this device to do that.';
    if (refusal.code === 'recording_too_long') return `A recording lasts ${refusal.minutes} minutes at most.`;
    if (refusal.code === 'story_too_long')
      return `A story keeps ${refusal.minutes} minutes of voice at most.`;
    if (refusal.code === 'too_many') return `A story keeps ${refusal.max} voices and drawings at most.`;
    return refusal.code === 'no_such_story' ? 'That story is gone.' : 'That voice or drawing is gone.';
  },
  blank_twice: 'That card has been written already.',
  one_card_to_a_sentence: 'One card to a sentence: name this one in a new sentence.',
  nothing_written: 'First write the words that bring this card in.',
  too_much_at_once: ({ max }) =>
    `Too much text at once: ${max.toLocaleString('en')} characters at most. Shorten it so that it can be shown.`,
  tale_too_long: ({ max }) =>
    `The page is full: ${max.toLocaleString('en')} characters at most. On with the cards!`,
  game_over: 'The game is over.',
  paused: 'The game is paused.',
  waiting_for_players: 'The game is waiting for at least two people to be here.',
  not_playing: 'That seat is not in this game.',
  already_playing: 'That seat is in the game already.',
  no_ending_left: 'There is no ending left to deal.',
  not_your_turn: 'It is not your turn to tell. Your hand is unchanged.',
  own_turn: 'You are the one telling!',
  not_in_hand: 'That card is no longer in your hand.',
  beat: 'One moment: give the table time to answer your card.',
  interrupt_open: 'One moment: the interrupt is still open to objection.',
  vote_open: 'A vote is under way.',
  ending_open: 'The table is hearing the ending.',
  lost_race: 'Someone was quicker! Your card stays in your hand, and nobody saw it.',
  too_late: 'Too late, the tale has moved on. It costs you nothing.',
  not_an_interrupt_card: 'Only an Interrupt card can answer a family.',
  no_card_to_answer: 'No card has been played in this turn yet.',
  wrong_family: ({ family }) => `That would take an Interrupt card of the ${common.kinds[family]} family.`,
  story_cards_left: ({ count }) => `You have ${counted(count, 'card')} to play before your ending.`,
  no_trading: 'Endings are not traded at this table.',
  already_challenged: 'You have used your challenge for this turn.',
  already_answered: 'You have answered already.',
  may_not_vote: 'You have no say in this vote.',
  not_the_caller: 'Only whoever called this vote can withdraw it.',
  name_alone: 'A card’s name is not a sentence: tell a little more.',
  floor_held: 'One moment: someone is finding their card to interrupt.',
  no_show_of_hands: 'This question is not settled by a show of hands.',
  may_not_hand_on: 'Play a card first, then hand the tale on.',
  no_epilogue: 'You tell your ending once the game is over, if you did not win.',
  own_partner: 'Choose someone else to help this child.',
  young_hand_out_of_range: ({ min, max }) => `A young child is dealt ${min} to ${max} cards.`,
  too_few_easy_cards: ({ needed, found }) =>
    `This table needs ${needed} cards that a child knows from the picture, and there are ${found}. Add the main deck.`,
  too_few_easy_endings: ({ needed, found }) =>
    `The children need ${counted(needed, 'ending')} in pictures, and there are ${found}. Add the main deck.`,
  player_count: ({ min, max }) => `This game takes ${min} to ${max} players.`,
  seat_twice: 'One seat appears twice.',
  first_teller_not_seated: 'The person chosen to start has left the table.',
  too_few_story_cards: ({ needed, found }) => `This table needs ${needed} cards, and there are ${found}.`,
  too_few_endings: ({ needed, found }) => `This table needs ${needed} endings, and there are ${found}.`,
  duration_out_of_range: ({ min, max }) =>
    `A duration is between ${seconds(min)} and ${seconds(max)} seconds.`,
};

function seconds(millis: number): string {
  return (millis / 1000).toLocaleString(locale.lang);
}

export function explain(trouble: Trouble): string {
  const serverless = import.meta.env.MODE === 'site' && SERVERLESS[locale.lang][trouble.code];
  if (serverless) return serverless;
  const wordings = { fr, en }[locale.lang];
  // A newer server may know codes that this page does not.
  const wording = (wordings[trouble.code] ?? wordings.protocol_version) as
    string | ((trouble: Trouble) => string);
  return typeof wording === 'string' ? wording : wording(trouble);
}
