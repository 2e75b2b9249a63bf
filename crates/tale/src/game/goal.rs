//! The seats and the deal of a goal.

use platform::Dice;
use rand::SeedableRng;
use room::{Context, PackError, Room, RoomEvent};
use rules::CardId;
use rules::tale::{Card, Deal, Family, FirstTeller, Settings, TwoEndings};
use story::{PackId, require};

use crate::cards::rule_cards;
use crate::goal::{Goal, Hand};
use crate::lobby::{Lobby, Medium, TaleSetup};
use crate::{Error, computers};

const DECK: &str = "tale";

/// Puts a goal's own company in the place of the table's computers.
pub(super) fn seat(goal: Goal, room: &Room, dice: &mut Dice) -> Result<Vec<RoomEvent>, Error> {
    require(is_alone(room), Error::GoalIsSolo)?;
    let mut events = Vec::from_iter(room.computers().map(|(seat, _)| RoomEvent::Left { seat }));
    let mut room = room.clone();
    events.iter().for_each(|event| room.apply(event));
    for &strength in goal.terms().company {
        let sat = computers::seat(&room, strength, dice)?;
        room.apply(&sat);
        events.push(sat);
    }
    Ok(events)
}

/// Whether the seats are still as the goal set them.
pub(super) fn fits(goal: Goal, room: &Room) -> bool {
    let strengths = room.seats.iter().map(|one| Some(one.computer?.strength));
    let company = goal.terms().company.iter().copied().map(Some);
    is_alone(room) && strengths.eq([None].into_iter().chain(company))
}

/// For a table that [`fits`]. Of its own `settings`, only the clocks count.
pub(super) async fn deal(
    goal: Goal,
    context: Context<'_>,
    settings: Settings,
) -> Result<(Deal, Vec<PackId>), Error> {
    let Context {
        room,
        now,
        dice,
        services,
    } = context;
    let seat = room.seats.first().ok_or(Error::GoalIsSolo)?.seat;
    let setup = TaleSetup {
        settings: Settings {
            two_endings: TwoEndings::Nobody,
            trade_ending: false,
            all_together: false,
            ..settings
        },
        first_teller: FirstTeller::Named { seat },
        decks: vec![DECK.into()],
        medium: Medium::Typed,
        ..TaleSetup::default()
    };
    let lobby = Lobby {
        setup,
        ..Lobby::default()
    };
    let mut of_the_day = match goal {
        Goal::Daily { day } => Some(Dice::seed_from_u64(day.into())),
        Goal::Challenge { .. } => None,
    };
    let context = Context {
        room,
        now,
        dice: of_the_day.as_mut().unwrap_or(dice),
        services,
    };
    let (mut deal, packs) = lobby.deal(context, |_| true).await?;
    let deck = decks::built_in(DECK).ok_or(PackError::NoSuchDeck)?;
    arrange(&mut deal, &rule_cards([deck], room.lang), goal.terms().hand);
    Ok((deal, packs))
}

fn is_alone(room: &Room) -> bool {
    room.people().count() == 1 && room.people().all(|person| person.young.is_none())
}

/// The first hand's story cards go under the pile, and it takes the topmost that `hand` asks for.
fn arrange(deal: &mut Deal, cards: &[Card], hand: Hand) {
    let card = |id: &CardId| cards[usize::from(id.0)];
    let wanted = match hand {
        Hand::AsDealt => return,
        Hand::Plain(count) => vec![None; count],
        Hand::Families | Hand::Interrupts => Family::ALL.map(Some).to_vec(),
    };
    let (pile, own) = (&mut deal.story_pile, &mut deal.hands[0]);
    let (story, endings): (Vec<CardId>, Vec<CardId>) =
        own.iter().partition(|id| !card(id).is_ending());
    pile.splice(..0, story);
    own.clear();
    for family in wanted {
        let suits = |id: &CardId| match hand {
            Hand::Plain(_) => card(id).is_easy(),
            Hand::Interrupts => card(id).is_interrupt() && card(id).family() == family,
            Hand::AsDealt | Hand::Families => card(id).family() == family,
        };
        if let Some(at) = pile.iter().rposition(suits) {
            own.push(pile.remove(at));
        }
    }
    own.extend(endings);
}
