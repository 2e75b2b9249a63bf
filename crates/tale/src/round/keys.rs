//! Keystrokes and reactions.

use platform::Dice;
use room::Outcome;
use rules::Millis;

use super::{Round, Text};
use crate::Error;
use crate::event::{TaleEvent, one_move};
use crate::message::{TaleMessage, TaleSignal};

/// A seat's reactions are at least this far apart. The others are dropped.
const BETWEEN_REACTIONS: Millis = Millis(400);

/// A seat's signal, whoever holds the seat. Keys that come too late are dropped without a word:
/// their sender has already been told who has the floor.
pub(crate) fn take_signal(
    round: &mut Round,
    signal: TaleSignal,
    now: Millis,
    dice: &mut Dice,
) -> Result<Outcome<TaleEvent, TaleMessage>, Error> {
    match signal {
        TaleSignal::Write(keys) => {
            let heard = keys.seat == round.game.teller() && round.game.teller_may_speak();
            let (true, Text::Typed(page)) = (heard, &mut round.text) else {
                return Ok(Outcome::Nothing);
            };
            if !page.write(&keys, now)? {
                return Ok(Outcome::Nothing);
            }
            round.game.hear_teller(now);
            let finished = page.finished(keys.seat);
            // The state that tells of a finished sentence shows the open text too.
            Ok(if finished.is_empty() {
                let open = page.open().to_owned();
                Outcome::ShowAndHint(TaleMessage::Typing { open })
            } else {
                let sent_back = round.send_back_lone_name(&finished, false, dice);
                Outcome::Move(sent_back.unwrap_or_else(|| one_move(finished, Vec::new())))
            })
        }
        TaleSignal::React { seat, reaction } => {
            (round.reacted).retain(|&(_, at)| now - at < BETWEEN_REACTIONS);
            if round.reacted.iter().any(|&(other, _)| other == seat) {
                return Ok(Outcome::Nothing);
            }
            round.reacted.push((seat, now));
            Ok(Outcome::Show(TaleMessage::Reaction { seat, reaction }))
        }
    }
}
