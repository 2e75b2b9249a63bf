//! The least that a host must be: it has no thread, no clock and no socket.

use std::io::Cursor;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use api::{Core, Hello, Hosting, ScratchFile, Settings, Welcome};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use bytes::Bytes;
use follow::{Copies, LiveTables};
use futures_util::FutureExt;
use platform::{BoxFuture, Overload, Platform, Weight, Work};
use rules::Millis;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use store::Store;
use story::Code;
use table::{AnyTable, Outbox, SocketId};
use tower_service::Service;

fn at_once<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().expect("it waits for nothing")
}

#[derive(Default)]
struct Bare {
    now: AtomicU64,
    draws: AtomicU64,
}

impl Platform for Bare {
    fn now(&self) -> Millis {
        Millis(self.now.load(Relaxed))
    }

    fn date(&self) -> i64 {
        1_800_000_000_000 + self.now().0 as i64
    }

    fn random(&self) -> [u8; 32] {
        Sha256::digest(self.draws.fetch_add(1, Relaxed).to_le_bytes()).into()
    }

    fn run(&self, _: Weight, work: Work) -> BoxFuture<'_, Result<(), Overload>> {
        at_once(work());
        Box::pin(async { Ok(()) })
    }
}

impl Hosting for Bare {
    fn is_live(&self, _: Code) -> bool {
        false
    }

    fn scratch(&self) -> Box<dyn ScratchFile> {
        Box::new(Cursor::new(Vec::new()))
    }
}

impl LiveTables for Bare {
    fn evict(&self, _: Code) -> BoxFuture<'_, Result<(), store::Error>> {
        Box::pin(async { Ok(()) })
    }

    fn are_among_other_versions(&self) -> bool {
        false
    }
}

impl Copies for Bare {}

pub struct Host {
    bare: Arc<Bare>,
    core: Arc<Core>,
    router: Router,
    key: String,
}

impl Host {
    /// With a shelf, whose key its requests bear.
    pub fn new() -> Self {
        let (bare, store) = (Arc::new(Bare::default()), Store::in_memory().unwrap());
        at_once(api::upgrade(&store, bare.clone())).unwrap();
        let core = Core::new(store, bare.clone(), bare.clone(), Settings::default());
        let router = api::routes(core.clone()).merge(api::art_routes(core.clone()));
        let mut host = Self {
            bare,
            core,
            router,
            key: String::new(),
        };
        host.key = host.ask("POST", "/api/shelf", Value::Null)["key"]
            .as_str()
            .unwrap()
            .into();
        host
    }

    #[track_caller]
    pub fn fetch(&self, method: &str, path: &str, body: Value) -> Bytes {
        let request = (Request::builder().method(method).uri(path))
            .header("content-type", "application/json")
            .header("shelf-key", &self.key)
            .body(Body::from(body.to_string()));
        let (head, body) = at_once(self.router.clone().call(request.unwrap()))
            .unwrap()
            .into_parts();
        let body = at_once(to_bytes(body, usize::MAX)).unwrap();
        assert!(head.status.is_success(), "{method} {path}: {body:?}");
        body
    }

    #[track_caller]
    pub fn ask(&self, method: &str, path: &str, body: Value) -> Value {
        serde_json::from_slice(&self.fetch(method, path, body)).unwrap()
    }

    pub fn connect(&self, code: &Value, token: &str) -> Device<'_> {
        let hello = json!({ "type": "hello", "protocol": 1, "table": code, "token": token });
        let Hello { code, token } = Hello::read(&hello.to_string()).unwrap();
        let inbox = Inbox(Arc::new(Mutex::new(vec![Welcome::of(&self.core)])));
        let mut table = at_once(self.core.load(code)).unwrap();
        let socket = table.arrive(token, Box::new(inbox.clone())).unwrap();
        let mut device = Device {
            host: self,
            table,
            socket,
            inbox,
            state: json!({}),
        };
        device.catch_up();
        device
    }
}

#[derive(Clone)]
struct Inbox(Arc<Mutex<Vec<Bytes>>>);

impl Outbox for Inbox {
    fn offer(&mut self, message: &Bytes) -> bool {
        self.0.lock().unwrap().push(message.clone());
        true
    }
}

/// The one device at a table.
pub struct Device<'a> {
    host: &'a Host,
    table: Box<dyn AnyTable>,
    socket: SocketId,
    inbox: Inbox,
    /// The parts of the `state` messages, as last sent.
    pub state: Value,
}

impl Device<'_> {
    pub fn say(&mut self, message: Value) -> Vec<Value> {
        at_once(self.table.receive(self.socket, &message.to_string()));
        self.catch_up()
    }

    /// Returns the problem, if it is refused.
    pub fn try_to(&mut self, command: Value) -> Option<Value> {
        let id = format!("command {}", self.host.bare.draws.fetch_add(1, Relaxed));
        let heard = self.say(json!({ "type": "command", "id": id, "command": command }));
        let answer = heard
            .into_iter()
            .find(|message| message["id"] == id)
            .unwrap();
        answer.get("problem").cloned()
    }

    #[track_caller]
    pub fn must(&mut self, command: Value) {
        assert_eq!(self.try_to(command), None);
    }

    /// Moves the clock on to the table's next deadline.
    pub fn wait(&mut self) {
        let deadline = self.table.deadline().expect("the table waits for someone");
        self.host.bare.now.fetch_max(deadline.0, Relaxed);
        self.catch_up();
    }

    fn catch_up(&mut self) -> Vec<Value> {
        while at_once(self.table.make_due_move()) {}
        at_once(self.table.play_computer());
        let inbox = std::mem::take(&mut *self.inbox.0.lock().unwrap());
        let heard: Vec<Value> = inbox
            .iter()
            .map(|json| serde_json::from_slice(json).unwrap())
            .collect();
        for state in heard.iter().filter(|message| message["type"] == "state") {
            for (part, value) in state.as_object().unwrap() {
                self.state[part] = value.clone();
            }
        }
        heard
    }
}
