//! What the worker calls.

use std::sync::Arc;

use api::{Core, Hello, Problem, Settings, Welcome, turn_away};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use store::{OpenError, Store};
use tower_service::Service;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::tables::Tables;
use crate::thread::{Thread, at_once};
use crate::{disk, worker};

const WHOLE: bool = cfg!(feature = "whole");

#[wasm_bindgen]
pub struct Host {
    core: Arc<Core>,
    router: Router,
    tables: Arc<Tables>,
}

#[wasm_bindgen]
impl Host {
    /// Opens the database and brings it up to date, or throws the code of a trouble.
    /// Tests choose the seed, and the computer tellers' letters a second.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Option<u32>, pace: Option<u16>) -> Result<Self, String> {
        let connection = disk::connect().map_err(OpenError::from);
        let store = connection.and_then(Store::within).map_err(trouble)?;
        let (thread, tables) = (Arc::new(Thread { seed }), Arc::<Tables>::default());
        let mut settings = Settings::default();
        if let Some(pace) = pace {
            settings.tellers.pace.letters_a_second = pace;
        }
        let (core, router) = if WHOLE {
            at_once(api::upgrade(&store, thread.clone())).map_err(|error| trouble(error.into()))?;
            let core = Core::new(store, thread, tables.clone(), settings);
            let art = api::art_routes(core.clone());
            (core.clone(), api::routes(core).merge(art))
        } else {
            let core = Core::starter(store, thread, tables.clone(), settings);
            (core.clone(), api::starter_routes(core))
        };
        Ok(Self {
            core,
            router,
            tables,
        })
    }

    /// The headers are each name followed by its value.
    pub fn fetch(&mut self, method: &str, path: &str, headers: Vec<String>, body: Vec<u8>) {
        let mut request = Request::builder().method(method).uri(format!("/{path}"));
        for [name, value] in headers.as_chunks().0 {
            request = request.header(name, value);
        }
        respond(match request.body(Body::from(body)) {
            Ok(request) => at_once(self.router.call(request)).into_response(),
            Err(fault) => Problem::malformed(fault).into_response(),
        });
    }

    /// A socket's first message. One that was at its table under an earlier host is `back`, and
    /// is not welcomed twice. False if it is turned away.
    pub fn greet(&self, socket: u32, hello: &str, back: bool) -> bool {
        let say = |message: Bytes| worker::say(socket, &String::from_utf8_lossy(&message));
        let admitted = Hello::read(hello).and_then(|hello| {
            let exists = at_once(self.core.has_table(hello.code))?;
            story::require(exists, table::Refusal::NoSuchTable)?;
            if !back {
                say(Welcome::of(&self.core));
            }
            self.tables.arrive(&self.core, socket, hello)
        });
        (admitted.map_err(|problem| {
            say(turn_away(problem));
            worker::hang_up(socket);
        }))
        .is_ok()
    }

    pub fn receive(&self, socket: u32, message: &str) {
        self.tables.receive(socket, message);
    }

    pub fn depart(&self, socket: u32) {
        self.tables.depart(socket);
    }

    /// It follows each other call, and comes again at the moment that it gives, by `performance.now()`.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self) -> Option<f64> {
        self.tables.catch_up().map(|moment| moment.0 as f64)
    }

    /// It is called at the start, and then with the number of each minute.
    pub fn tend(&self, minute: u32) {
        if WHOLE {
            at_once(api::finish_erasures(&self.core));
            if minute.is_multiple_of(60) {
                at_once(api::sweep(&self.core));
            }
        }
    }
}

fn respond(response: Response) {
    let (head, body) = response.into_parts();
    let body = at_once(to_bytes(body, usize::MAX)).expect("it is read from memory");
    let headers = head.headers.iter().flat_map(|(name, value)| {
        [name.as_str(), value.to_str().unwrap_or_default()].map(String::from)
    });
    worker::respond(head.status.as_u16(), headers.collect(), &body);
}

fn trouble(error: OpenError) -> String {
    worker::complain(&error.to_string());
    match error {
        OpenError::Newer { .. } => "newer_data",
        OpenError::Damaged => "damaged_data",
        _ => "storage_failed",
    }
    .into()
}
