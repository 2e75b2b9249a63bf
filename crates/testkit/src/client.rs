use std::io::ErrorKind;
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use crate::{PATIENCE, Site, command, items, token};

/// One socket. It reads, and so answers the server's heartbeat, only while one of its methods runs.
#[derive(Debug)]
pub struct Client {
    pub site: Site,
    pub code: String,
    pub token: Option<String>,
    /// The parts of the `state` messages, as last sent: `seq`, `room`, `setup`, `play`, `you`.
    pub state: Value,
    /// Every message read so far.
    pub heard: Vec<Value>,
    /// Whether it pings after a silence and gives up without an answer, as the web client does.
    pub watchful: bool,
    watch: Watch,
    socket: WebSocket<TcpStream>,
}

const PING_AFTER: Duration = Duration::from_secs(3);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const OPEN_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
enum Watch {
    PingAt(Instant),
    GiveUpAt(Instant),
}

/// The socket closed, or could not be opened.
#[derive(Debug, PartialEq, Eq)]
pub struct Closed;

impl Client {
    /// A socket that has not said hello.
    pub fn open(site: Site) -> Result<Self, Closed> {
        Self::open_as(site, false)
    }

    fn open_as(site: Site, watchful: bool) -> Result<Self, Closed> {
        let watch = Watch::GiveUpAt(Instant::now() + OPEN_WITHIN);
        let stream = TcpStream::connect(site.0).map_err(|_| Closed)?;
        stream.set_nodelay(true).map_err(|_| Closed)?;
        let patience = if watchful { OPEN_WITHIN } else { PATIENCE };
        stream.set_read_timeout(Some(patience)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/socket", site.0);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = tungstenite::client::client_with_config(url, stream, Some(config))
            .map_err(|_| Closed)?;
        Ok(Self {
            site,
            code: String::new(),
            token: None,
            state: json!({}),
            heard: Vec::new(),
            watchful,
            watch,
            socket,
        })
    }

    /// Waits for the first state. Fails with the server's `error` message, or null if there was none.
    pub fn join(site: Site, code: &str, token: Option<&str>) -> Result<Self, Value> {
        Self::join_as(site, code, token, false)
    }

    /// The same device on a new socket, which may fail as `join` does.
    pub fn rejoin(&self, site: Site) -> Result<Self, Value> {
        Self::join_as(site, &self.code, self.token.as_deref(), self.watchful)
    }

    fn join_as(site: Site, code: &str, token: Option<&str>, watchful: bool) -> Result<Self, Value> {
        let mut client = Self::open_as(site, watchful).map_err(|_| Value::Null)?;
        (client.code, client.token) = (code.into(), token.map(Into::into));
        client.say(&json!({ "type": "hello", "protocol": 1, "table": code, "token": token }));
        loop {
            match client.receive().map_err(|_| Value::Null)? {
                message if message["type"] == "state" => return Ok(client),
                message if message["type"] == "error" => return Err(message),
                _ => {}
            }
        }
    }

    /// Another socket of the same device: a reload, or a second tab.
    #[track_caller]
    pub fn again(&self, site: Site) -> Self {
        self.rejoin(site).unwrap()
    }

    /// A closed socket shows at the next read.
    pub fn send(&mut self, frame: impl Into<Message>) {
        let _ = self.socket.send(frame.into());
    }

    pub fn say(&mut self, message: &Value) {
        self.send(message.to_string());
    }

    /// Sends sound at 16 kHz all at once, in frames of half a second.
    pub fn send_sound(&mut self, sound: &[f32]) {
        for frame in sound.chunks(8000) {
            let bytes = (frame.iter()).flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes());
            self.send(Message::binary(bytes.collect::<Vec<u8>>()));
        }
    }

    /// The next message, if one comes in time.
    pub fn poll(&mut self, wait: Duration) -> Result<Option<Value>, Closed> {
        let end = Instant::now() + wait;
        loop {
            let (Watch::PingAt(alarm) | Watch::GiveUpAt(alarm)) = self.watch;
            let wake = if self.watchful { end.min(alarm) } else { end };
            let left = wake.saturating_duration_since(Instant::now());
            let stream = self.socket.get_ref();
            stream.set_nonblocking(left.is_zero()).map_err(|_| Closed)?;
            let _ = stream.set_read_timeout(Some(left));
            let frame = self.socket.read();
            let _ = self.socket.get_ref().set_nonblocking(false);
            match frame {
                Ok(Message::Text(text)) => return Ok(Some(self.take_in(&text))),
                Ok(Message::Binary(_)) => panic!("the server sends only text"),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    if !self.watchful || alarm > end {
                        return Ok(None);
                    } else if let Watch::GiveUpAt(_) = self.watch {
                        return Err(Closed);
                    }
                    self.say(&json!({ "type": "ping" }));
                    self.watch = Watch::GiveUpAt(Instant::now() + ANSWER_WITHIN);
                }
                Err(_) => return Err(Closed),
            }
        }
    }

    #[track_caller]
    pub fn receive(&mut self) -> Result<Value, Closed> {
        Ok(self.poll(PATIENCE)?.expect("the server said nothing"))
    }

    /// Reads on to the next message of this type.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.receive().unwrap();
            if message["type"] == kind {
                return message;
            }
        }
    }

    /// Reads until `holds` is true of the state.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        let began = Instant::now();
        while !holds(&self.state) {
            let read = self.poll(PATIENCE.saturating_sub(began.elapsed()));
            assert!(matches!(read, Ok(Some(_))), "{read:?} in {}", self.state);
        }
    }

    /// Reads until the server closes the socket.
    #[track_caller]
    pub fn until_closed(&mut self) {
        while self.receive().is_ok() {}
    }

    /// The problem, or `None` for an acknowledgement. It slows down when the server says to.
    #[track_caller]
    pub fn ask_as(&mut self, id: &str, command: &Value) -> Result<Option<Value>, Closed> {
        loop {
            self.say(&json!({ "type": "command", "id": id, "command": command }));
            let mut answer = self.receive()?;
            while answer["id"] != id {
                answer = self.receive()?;
            }
            if answer["problem"]["code"] != "too_many_messages" {
                return Ok(answer.get("problem").cloned());
            }
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Sends a command that must be accepted. The state then shows it.
    #[track_caller]
    pub fn must(&mut self, command: Value) {
        assert_eq!(self.ask_as(&token(), &command), Ok(None), "{command}");
    }

    /// Sends a command that must be refused, and returns the problem.
    #[track_caller]
    pub fn refused(&mut self, command: Value) -> Value {
        let answer = self.ask_as(&token(), &command).unwrap();
        answer.unwrap_or_else(|| panic!("accepted: {command}"))
    }

    /// Takes a seat, and returns its number.
    #[track_caller]
    pub fn sit(&mut self, name: &str) -> Value {
        self.must(command!(room.sit, name = name));
        items(&self.state["you"]["seats"]).last().unwrap().clone()
    }

    pub fn seq(&self) -> u64 {
        self.state["seq"].as_u64().unwrap_or_default()
    }

    /// This device's first seat.
    pub fn seat(&self) -> Value {
        self.state["you"]["seats"][0].clone()
    }

    /// That seat's hand in Le Conte.
    pub fn hand(&self) -> &Value {
        &self.state["you"]["private"]["hands"][0]
    }

    /// What everyone sees of Le Conte.
    pub fn view(&self) -> &Value {
        &self.state["play"]["view"]
    }

    /// The command for the first offer of this type, if the hand has one now. An interrupt is
    /// by mention: whether one by family is offered depends on the deal.
    pub fn offer(&self, kind: &str) -> Option<Value> {
        let offers = items(&self.hand()["offers"]);
        let action =
            (offers.iter()).find(|offer| offer["type"] == kind && offer["by"] != "family")?;
        Some(command!(tale.act, seat = self.seat(), action = action))
    }

    /// Waits for an offer of this type, and plays it.
    #[track_caller]
    pub fn play(&mut self, kind: &str) {
        while self.offer(kind).is_none() {
            self.receive().unwrap();
        }
        self.must(self.offer(kind).unwrap());
    }

    fn take_in(&mut self, text: &str) -> Value {
        let message: Value = serde_json::from_str(text).expect("the server sends JSON");
        self.watch = Watch::PingAt(Instant::now() + PING_AFTER);
        if message["type"] == "state" {
            let played = self.view()["played"].clone();
            for (part, value) in message.as_object().unwrap() {
                if part != "type" && part != "news" {
                    self.state[part] = value.clone();
                }
            }
            let play = self.state["play"].as_object_mut();
            if let Some(before) = play.and_then(|play| play.remove("played_before")) {
                let before = &items(&played)[..before.as_u64().unwrap() as usize];
                let whole = [before, items(&self.view()["played"])].concat();
                self.state["play"]["view"]["played"] = whole.into();
            }
            for news in items(&message["news"]) {
                self.take_words(&news["words"]);
            }
        }
        self.heard.push(message.clone());
        message
    }
}
