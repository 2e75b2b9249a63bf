//! Whole games between tellers, on a clock that never waits.

use std::sync::Arc;

use language::Lang;
use rand::Rng;
use rules::simulate::{Failure, Report};
use rules::tale::{self, Action, Game, Input, Phase, Setup, SetupError};
use rules::{Millis, Seat};

use crate::{Move, Pace, Persona, Sight, Strength, Tale, Teller};

/// A game that would take longer than this at a table is given up as unfinished.
const LONGEST: Millis = Millis::seconds(3 * 3600);

/// The same cards, as players read them and as the rules see them.
pub struct Cards<'a> {
    pub faces: &'a [decks::Card],
    pub rules: Arc<[tale::Card]>,
    pub lang: Lang,
}

/// Plays one game into `report`, and returns its text. `strengths` goes round the seats.
pub fn game(
    setup: &mut Setup,
    cards: &Cards,
    strengths: &[Strength],
    rng: &mut impl Rng,
    report: &mut Report,
) -> Result<String, Failure<SetupError>> {
    let deal = tale::deal(setup, &cards.rules, rng).map_err(Failure::Setup)?;
    let mut game = Game::new(cards.rules.clone(), deal, Millis(0));
    let mut story = Tale::new(cards.faces, cards.lang);
    let personas = Persona::ALL
        .into_iter()
        .cycle()
        .skip(rng.random_range(0..Persona::ALL.len()));
    let mut tellers: Vec<(Seat, Teller)> = (setup
        .players
        .iter()
        .zip(personas)
        .zip(strengths.iter().cycle()))
    .map(|((player, persona), &strength)| {
        (
            player.seat,
            Teller::new(persona, strength, Pace::default(), rng.random()),
        )
    })
    .collect();
    let seats = Vec::from_iter(tellers.iter().map(|(seat, _)| *seat));
    let (mut text, mut now) = (String::new(), Millis(0));
    // Hands change only with an event, and working out their offers is most of a game's cost.
    let mut hands: Vec<_> = tellers
        .iter()
        .filter_map(|(seat, _)| game.hand(*seat))
        .collect();
    report.games += 1;
    while !game.is_over() && now < LONGEST {
        let next = tellers
            .iter_mut()
            .zip(&hands)
            .min_by_key(|((_, teller), _)| teller.wakes());
        let Some(((seat, teller), hand)) = next else {
            break;
        };
        let timeout = game
            .next_deadline()
            .filter(|(_, due)| *due <= teller.wakes());
        now = timeout.map_or(teller.wakes(), |(_, due)| due);
        let input = if let Some((clock, _)) = timeout {
            Input::Timeout(clock)
        } else {
            let sight = Sight {
                view: &game.view(now),
                hand,
                text: &text,
                computers: &seats,
            };
            match teller.step(&mut story, sight, now) {
                None => continue,
                Some(Move::Type(letters)) => {
                    text.push_str(&letters);
                    continue;
                }
                Some(Move::Act(action)) => {
                    report.actions += 1;
                    if let Action::PlayEnding { card, .. } = action {
                        text = format!(
                            "{text} {}",
                            cards.faces[usize::from(card.0)].label.get(cards.lang)
                        );
                    }
                    Input::Player {
                        seat: *seat,
                        action,
                    }
                }
            }
        };
        for event in game.decide(input, rng).map_err(|_| Failure::OfferRefused)? {
            game.apply(&event, now);
            *report.events.entry(event.kind()).or_default() += 1;
        }
        if !game.cards_are_whole() {
            return Err(Failure::CardMisplaced);
        }
        hands = tellers
            .iter()
            .filter_map(|(seat, _)| game.hand(*seat))
            .collect();
    }
    report.finished += u64::from(game.ending().is_some());
    if let Phase::Won { seat, .. } = game.phase() {
        for (wins, player) in report.wins.iter_mut().zip(&setup.players) {
            *wins += u64::from(player.seat == seat);
        }
        setup.follow_last_game(game.slowest());
    }
    Ok(text)
}
