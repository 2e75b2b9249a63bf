//! The task that owns a table: it decides, stores, applies, and then tells.

mod mail;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{self, Instant};

pub(super) use mail::Mail;

use super::attendance::Attendance;
use super::broadcast::{Occasion, tell};
use super::company::{Company, Deed};
use super::ear::Ear;
use super::record::Record;
use super::state::Table;
use super::{Event, relay};
use crate::app::App;
use crate::code::Code;
use crate::problem::Problem;
use crate::protocol::ServerMessage;
use crate::tale::{Echo, Gesture};

/// After the store refuses a move of the clock's.
const RETRY_AFTER: Duration = Duration::from_secs(1);

struct Live {
    app: Arc<App>,
    table: Table,
    attendance: Attendance,
    company: Company,
    ear: Option<Box<Ear>>,
    empty_since: Option<Instant>,
    retry_at: Option<Instant>,
}

/// Runs until the table has been empty for a while, or the server stops.
pub(super) async fn run(app: Arc<App>, code: Code, mailbox: &mut mpsc::Receiver<Mail>) {
    let mut stopping = app.stopping.subscribe();
    let table = match Table::load(&app, code).await {
        Ok(table) => table,
        Err(problem) => {
            if let Some(Mail::Arrive { reply, .. }) = mailbox.recv().await {
                let _ = reply.send(Err(problem));
            }
            return;
        }
    };
    let timings = app.config.timings;
    let mut live = Live {
        app,
        table,
        attendance: Attendance::new(timings.away),
        company: Company::default(),
        ear: None,
        empty_since: None,
        retry_at: None,
    };
    let mut stop = pin!(async { drop(stopping.wait_for(|stopping| *stopping).await) });
    loop {
        live.catch_up().await;
        live.let_a_teller_play().await;
        let leave_at = live.empty_since.map(|since| since + timings.idle);
        if leave_at.is_some_and(|moment| moment <= Instant::now()) {
            return;
        }
        let wake_at = [
            leave_at,
            live.attendance.deadline(),
            live.clock_deadline(),
            live.teller_deadline(),
            live.ear_deadline(),
        ]
        .into_iter()
        .flatten()
        .min();
        let mail = tokio::select! {
            biased;
            () = &mut stop => return,
            () = time::sleep_until(wake_at.unwrap_or_else(Instant::now)), if wake_at.is_some() => None,
            words = Ear::answer(live.ear.as_deref_mut()) => {
                if let Some(ear) = &mut live.ear {
                    ear.take(words, &mut live.attendance);
                }
                None
            }
            mail = mailbox.recv() => mail,
        };
        if let Some(mail) = mail {
            live.read(mail).await;
        }
    }
}

impl Live {
    /// Shows a seat's gesture to everyone, whoever holds the seat.
    async fn gesture(&mut self, gesture: Gesture) -> Result<(), Problem> {
        match self.table.hosted.gesture(gesture, self.app.now())? {
            Echo::Nothing => {}
            Echo::Typing(open) => {
                relay::to_all(&mut self.attendance, &ServerMessage::Typing { open: &open });
                relay::glow(&self.table, &mut self.attendance);
            }
            Echo::Move(events) => self.make(Record { by: None, events }).await?,
            Echo::Reaction { seat, reaction } => {
                relay::to_all(
                    &mut self.attendance,
                    &ServerMessage::Reaction { seat, reaction },
                );
            }
        }
        Ok(())
    }

    async fn make(&mut self, record: Record) -> Result<(), Problem> {
        self.table.commit(&self.app, &record).await?;
        if !record.events.iter().all(Event::is_play) {
            self.attendance.refresh(&self.table.room);
            self.ear.iter_mut().for_each(|ear| ear.repeat());
        }
        if let Some(ear) = &mut self.ear {
            ear.follow(&mut self.table, &record.events);
        }
        self.tell(Occasion::Move(&record.events));
        Ok(())
    }

    /// Makes the moves that time, absence and late words call for.
    async fn catch_up(&mut self) {
        if self.attendance.refresh(&self.table.room) {
            self.tell(Occasion::Presence);
        }
        self.retry_at.take_if(|moment| *moment <= Instant::now());
        loop {
            let now = self.app.now();
            if let Some(ear) = &mut self.ear {
                ear.attend(&mut self.table, &mut self.attendance, now);
            }
            if self.retry_at.is_some() {
                break;
            }
            let present = |device| self.attendance.is_present(device);
            let mut events = self.table.hosted.due(&self.table.room, present, now);
            if events.is_empty() {
                events = Ear::writing(self.ear.as_deref_mut(), &self.table);
            }
            if events.is_empty() {
                break;
            }
            if self.make(Record { by: None, events }).await.is_err() {
                self.retry_at = Some(Instant::now() + RETRY_AFTER);
            }
        }
        let now = self.app.now();
        (self.ear).take_if(|ear| !ear.report(&mut self.table, &mut self.attendance, now));
        self.empty_since = self
            .attendance
            .sockets
            .is_empty()
            .then(|| self.empty_since.unwrap_or_else(Instant::now));
    }

    /// One step at a time, so that people's moves get their turn in between.
    async fn let_a_teller_play(&mut self) {
        self.company.gather(&self.app, &self.table).await;
        // Like a person, a teller that is refused sees how things stand and goes on from there.
        let _ = match (
            self.company.step(&self.app, &self.table),
            self.table.hosted.tale(),
        ) {
            (Some(Deed::Gesture(gesture)), _) => self.gesture(gesture).await,
            (Some(Deed::Act(seat, action)), Some(tale)) => {
                match tale.act(seat, action, None, self.app.now()) {
                    Ok(events) => self.make(Record { by: None, events }).await,
                    Err(problem) => Err(problem),
                }
            }
            _ => Ok(()),
        };
    }

    fn teller_deadline(&self) -> Option<Instant> {
        let moment = self.company.deadline(&self.table)?;
        // The timer comes before the mailbox, so a teller that is always due must not starve it.
        Some(
            self.app
                .instant(moment)
                .max(Instant::now() + Duration::from_millis(1)),
        )
    }

    fn ear_deadline(&self) -> Option<Instant> {
        let moment = self.ear.as_ref()?.deadline(self.app.now())?;
        Some(self.app.instant(moment))
    }

    fn clock_deadline(&self) -> Option<Instant> {
        self.retry_at.or_else(|| {
            self.table
                .hosted
                .deadline()
                .map(|moment| self.app.instant(moment))
        })
    }

    fn tell(&mut self, occasion: Occasion<'_>) {
        tell(&self.table, &mut self.attendance, occasion, self.app.now());
        relay::glow(&self.table, &mut self.attendance);
    }
}
