import { de, localised } from '../i18n/locale.svelte';
import type { TaleNews } from '../protocol';
import type { Game } from './game';
import { t } from './messages';

/** `who` is the name of the seat that the news is about, and `card` the label of its card. */
type Lines = {
  [N in TaleNews as N['type']]?: (who: string, card: string, news: N, game: Game) => string | false;
};

const fr: Lines = {
  turn_began: (who) => `${who} prend la parole.`,
  card_played: (who, card) => `${who} joue « ${card} ».`,
  passed: (who, _, { traded_ending }) =>
    traded_ending ? `${who} passe et change de dénouement.` : `${who} passe.`,
  interrupted: (who, card) => `${who} interrompt avec « ${card} » !`,
  interrupt_stood: (who) => `L’interruption ${de(who)} tient.`,
  interrupt_fell: (who, card, { seat }, game) =>
    game.view.together
      ? `${who} reprend « ${card} ».`
      : `${who} perd « ${card} » et pioche ${game.isYoung(seat) ? 'une carte' : 'deux cartes'}.`,
  vote_called: (who) => `${who} conteste.`,
  vote_withdrawn: (who) => `${who} retire sa contestation.`,
  vote_ended: (who, _, { motion, overturned, verdict }) => {
    if (verdict === 'no_voter') return 'Personne n’a cédé.';
    return (
      motion.type === 'challenge' && (overturned ? `${who} pioche une carte.` : `${who} garde la parole.`)
    );
  },
  card_taken_back: (_, card) => `« ${card} » retourne dans sa main.`,
  fell_silent: (who) => `Le silence a trop duré : ${who} pioche une carte.`,
  ending_played: (who, card) => `${who} conclut : « ${card} »`,
  ending_refused: (who) => `Le dénouement ${de(who)} est refusé.`,
  won: (who) => `${who} l’emporte !`,
  told: () => 'Le conte est dit !',
  name_alone: () => 'Un nom tout seul ne fait pas une phrase.',
  floor_held: (who) => t.findsCard(who),
  floor_released: (who) => `${who} n’interrompt pas.`,
  undone: (who, _, { what }) => `L’hôte annule ${t.moves[what](who)}.`,
  went_away: (who) => `${who} est hors ligne.`,
  came_back: (who) => `${who} est de retour.`,
  joined: (who) => `${who} entre dans la partie.`,
  left: (who) => `${who} quitte la table.`,
  paused: () => 'La partie est en pause.',
  resumed: () => 'La partie reprend.',
  stopped: () => 'La partie est arrêtée.',
};

const en: Lines = {
  turn_began: (who) => `${who} takes up the tale.`,
  card_played: (who, card) => `${who} plays “${card}”.`,
  passed: (who, _, { traded_ending }) =>
    traded_ending ? `${who} passes and trades endings.` : `${who} passes.`,
  interrupted: (who, card) => `${who} interrupts with “${card}”!`,
  interrupt_stood: (who) => `${who}’s interrupt stands.`,
  interrupt_fell: (who, card, { seat }, game) =>
    game.view.together
      ? `${who} takes “${card}” back.`
      : `${who} loses “${card}” and draws ${game.isYoung(seat) ? 'a card' : 'two cards'}.`,
  vote_called: (who) => `${who} objects.`,
  vote_withdrawn: (who) => `${who} withdraws the objection.`,
  vote_ended: (who, _, { motion, overturned, verdict }) => {
    if (verdict === 'no_voter') return 'Neither gave way.';
    return motion.type === 'challenge' && (overturned ? `${who} draws a card.` : `${who} keeps the turn.`);
  },
  card_taken_back: (_, card) => `“${card}” goes back into their hand.`,
  fell_silent: (who) => `Too long a silence: ${who} draws a card.`,
  ending_played: (who, card) => `${who} ends the tale: “${card}”`,
  ending_refused: (who) => `${who}’s ending is refused.`,
  won: (who) => `${who} wins!`,
  told: () => 'The tale is told!',
  name_alone: () => 'A name alone is not a sentence.',
  floor_held: (who) => t.findsCard(who),
  floor_released: (who) => `${who} does not interrupt.`,
  undone: (who, _, { what }) => `The host takes back ${t.moves[what](who)}.`,
  went_away: (who) => `${who} is away.`,
  came_back: (who) => `${who} is back.`,
  joined: (who) => `${who} joins the game.`,
  left: (who) => `${who} leaves the table.`,
  paused: () => 'The game is paused.',
  resumed: () => 'The game goes on.',
  stopped: () => 'The game has been ended.',
};

const lines = localised({ fr, en });

function sentence(game: Game, news: TaleNews): string | false | undefined {
  const seat =
    'seat' in news
      ? news.seat
      : 'against' in news
        ? news.against
        : 'player' in news
          ? news.player.seat
          : undefined;
  const line = lines[news.type] as
    ((who: string, card: string, news: TaleNews, game: Game) => string | false) | undefined;
  return line?.(
    seat === undefined ? '' : game.name(seat),
    'card' in news ? game.label(news.card) : '',
    news,
    game,
  );
}

/** One move in plain words. Empty for a move that nobody needs telling of. */
export function narrate(game: Game, news: TaleNews[]): string {
  return news
    .map((item) => sentence(game, item))
    .filter(Boolean)
    .join(' ');
}
