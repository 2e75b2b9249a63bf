//! A table in memory, with its sockets.

mod hosting;
mod messages;

use std::sync::Arc;

use platform::{Dice, Fault};
use room::{Context, Event, Game, Outcome, Reach, Services};
use rules::Millis;
use story::{Code, require};

use crate::attendance::{Attendance, SocketId};
use crate::broadcast::{Occasion, hint, show, tell};
use crate::journal::{Journal, Unstored};
use crate::record::Record;
use crate::state::TableState;
use crate::wire::encode;

/// After the store refuses a move that nobody asked for.
const RETRY_AFTER: Millis = Millis::seconds(1);

/// Records that are read at a time, so that a long log takes no more memory than a short one.
const PAGE: u32 = 256;

/// What all the tables of one host share.
pub struct Surroundings {
    pub services: Services,
    pub journal: Arc<dyn Journal>,
    /// A device with no socket for this long is away.
    pub away: Millis,
    pub most_spectators: usize,
}

pub struct Table<G: Game> {
    around: Arc<Surroundings>,
    options: G::Options,
    state: TableState<G>,
    attendance: Attendance,
    dice: Dice,
    audience: u64,
    /// That, and the number of sockets, when the host was last told who looks on.
    counted: (u64, usize),
    retry_at: Option<Millis>,
    lost: bool,
}

impl<G: Game> Table<G> {
    pub(crate) async fn load(
        around: Arc<Surroundings>,
        options: G::Options,
        code: Code,
    ) -> Result<Self, Fault> {
        let mut dice = around.services.platform.dice();
        Ok(Self {
            state: replayed(&around, options.clone(), code, &mut dice).await?,
            attendance: Attendance::new(around.away),
            around,
            options,
            dice,
            audience: 0,
            counted: (0, 0),
            retry_at: None,
            lost: false,
        })
    }

    /// For what is no move, and is not stored.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.state.game
    }

    /// Whether a move that nobody asked for may be tried now.
    pub fn is_ready(&self) -> bool {
        !self.lost && self.retry_at.is_none_or(|moment| moment <= self.now())
    }

    /// Makes a move that nobody asked for. False if it is empty, or was not stored.
    pub async fn make_unasked(&mut self, events: Vec<Event<G::Event>>) -> bool {
        if events.is_empty() {
            return false;
        }
        let made = Box::pin(self.make(Record::new(events))).await.is_ok();
        self.retry_at = (!made).then(|| self.now() + RETRY_AFTER);
        made
    }

    /// The game takes the move first, since only it can say what that does to its stories. Nobody is
    /// told until both are on disk.
    pub(crate) async fn make(&mut self, record: Record<G>) -> Result<(), Fault> {
        let entry = self.state.advance(&record, &self.around.services).await?;
        match self.around.journal.append(entry).await {
            Ok(()) => {}
            Err(Unstored::Refused(fault)) => {
                self.lost = Box::pin(self.read_again()).await.is_err();
                return Err(fault);
            }
            Err(Unstored::Taken | Unstored::Unknown) => {
                self.lost = true;
                return Err(Fault::StorageFailed);
            }
        }
        let now = self.now();
        if record
            .events
            .iter()
            .any(|event| event.reach() == Reach::Everything)
        {
            self.attendance.refresh(&self.state.room, now);
            self.audience += 1;
        }
        tell(
            &self.state,
            &mut self.attendance,
            Occasion::Move(&record.events),
            now,
        );
        Ok(())
    }

    /// Forgets a move that was refused. Its clocks start again in full, which everyone is shown.
    async fn read_again(&mut self) -> Result<(), Fault> {
        let (code, seq) = (self.state.code, self.state.seq - 1);
        let stored = replayed(&self.around, self.options.clone(), code, &mut self.dice).await?;
        require(stored.seq == seq, Fault::StorageFailed)?;
        self.state = stored;
        let now = self.now();
        tell(&self.state, &mut self.attendance, Occasion::Presence, now);
        Ok(())
    }

    async fn follow(
        &mut self,
        outcome: Outcome<G::Event, G::Message>,
        asker: Option<SocketId>,
    ) -> Result<(), Fault> {
        let (state, attendance) = (&self.state, &mut self.attendance);
        match outcome {
            Outcome::Nothing => {}
            Outcome::Move(events) => return Box::pin(self.make(Record::new(events))).await,
            Outcome::Show(ref message) | Outcome::ShowAndHint(ref message) => {
                let text = encode(message);
                show(attendance, |_, _| text.clone());
                if let Outcome::ShowAndHint(_) = outcome {
                    hint(state, attendance);
                }
            }
            Outcome::Answer(message) => {
                asker.inspect(|&socket| attendance.send_to(socket, encode(&message)));
            }
        }
        Ok(())
    }

    /// The game, and what it may use while it decides.
    pub(crate) fn asking(&mut self) -> (&mut G, Context<'_>, &Attendance) {
        let context = Context {
            now: self.now(),
            room: &self.state.room,
            dice: &mut self.dice,
            services: &self.around.services,
        };
        (&mut self.state.game, context, &self.attendance)
    }

    fn now(&self) -> Millis {
        self.around.services.platform.now()
    }
}

async fn replayed<G: Game>(
    Surroundings {
        services, journal, ..
    }: &Surroundings,
    options: G::Options,
    code: Code,
    dice: &mut Dice,
) -> Result<TableState<G>, Fault> {
    let mut state = TableState::<G>::new(code, options);
    loop {
        let page = state.seq..state.seq + PAGE;
        for json in journal.log(code, page.clone()).await? {
            state.replay(&json, services).await?;
        }
        if state.seq < page.end {
            break;
        }
    }
    require(state.seq > 0, Fault::NotFound)?;
    let (room, now) = (&state.room, services.platform.now());
    state
        .game
        .resume(Context {
            room,
            now,
            dice,
            services,
        })
        .await?;
    Ok(state)
}
