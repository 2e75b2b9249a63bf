//! The tables that have a socket.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Mutex, MutexGuard};

use api::{Core, Hello, Hosting, Problem, ScratchFile};
use bytes::Bytes;
use follow::{Copies, LiveTables};
use platform::BoxFuture;
use rules::Millis;
use story::Code;
use table::{AnyTable, Outbox, SocketId};

use crate::thread::at_once;
use crate::worker;

#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<Code, Running>>);

struct Running {
    table: Box<dyn AnyTable>,
    /// By the worker's number for each.
    sockets: HashMap<u32, SocketId>,
}

struct Line(u32);

impl Outbox for Line {
    fn offer(&mut self, message: &Bytes) -> bool {
        worker::say(self.0, &String::from_utf8_lossy(message));
        true
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        worker::hang_up(self.0);
    }
}

impl Tables {
    pub fn arrive(&self, core: &Core, socket: u32, hello: Hello) -> Result<(), Problem> {
        let running = self.running().remove(&hello.code);
        let mut running = match running {
            Some(running) => running,
            None => Running {
                table: at_once(core.load(hello.code))?,
                sockets: HashMap::new(),
            },
        };
        let arrived = running.table.arrive(hello.token, Box::new(Line(socket)));
        running
            .sockets
            .extend(arrived.iter().map(|&id| (socket, id)));
        self.running().insert(hello.code, running);
        Ok(arrived.map(drop)?)
    }

    pub fn receive(&self, socket: u32, message: &str) {
        for Running { table, sockets } in self.running().values_mut() {
            if let Some(&id) = sockets.get(&socket) {
                at_once(table.receive(id, message));
            }
        }
    }

    pub fn depart(&self, socket: u32) {
        for Running { table, sockets } in self.running().values_mut() {
            if let Some(id) = sockets.remove(&socket) {
                table.depart(id);
            }
        }
    }

    /// Makes the moves that are due, and gives the next deadline.
    pub fn catch_up(&self) -> Option<Millis> {
        let mut running = self.running();
        running.retain(|_, Running { table, .. }| {
            while !table.is_lost() && at_once(table.make_due_move()) {}
            at_once(table.play_computer());
            !table.is_lost() && !table.is_empty()
        });
        running
            .values()
            .filter_map(|one| one.table.deadline())
            .min()
    }

    fn running(&self) -> MutexGuard<'_, HashMap<Code, Running>> {
        self.0.lock().expect("a panic ends the worker")
    }
}

impl Hosting for Tables {
    fn is_live(&self, code: Code) -> bool {
        self.running().contains_key(&code)
    }

    fn scratch(&self) -> Box<dyn ScratchFile> {
        Box::new(Cursor::new(Vec::new()))
    }
}

impl LiveTables for Tables {
    fn evict(&self, code: Code) -> BoxFuture<'_, Result<(), store::Error>> {
        self.running().remove(&code);
        Box::pin(async { Ok(()) })
    }

    fn are_among_other_versions(&self) -> bool {
        false
    }
}

impl Copies for Tables {}
