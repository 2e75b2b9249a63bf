//! Plays an exchange, and writes it down.

use testkit::{Client, Site, Value, json};

use crate::fixtures::{fetch, lasting};

pub struct Tape {
    pub site: Site,
    pub sockets: Vec<Client>,
    pub steps: Vec<Value>,
}

impl Tape {
    pub fn join(&mut self, device: &Client) -> usize {
        self.sockets.push(Client::open(self.site).unwrap());
        let hello =
            json!({ "type": "hello", "protocol": 1, "table": device.code, "token": device.token });
        self.say(self.sockets.len() - 1, hello, "state");
        self.sockets.len() - 1
    }

    pub fn ask(&mut self, who: usize, command: Value, answer: &str) {
        let id = format!("step {}", self.steps.len());
        self.say(
            who,
            json!({ "type": "command", "id": id, "command": command }),
            answer,
        );
    }

    /// Records a message, its answer, and what the others at its table are told.
    pub fn say(&mut self, who: usize, message: Value, answer: &str) {
        self.sockets[who].say(&message);
        self.steps.push(json!({ "socket": who, "send": message }));
        self.sockets[who].next(answer);
        let moved = self.sockets[who].state.clone();
        for (number, socket) in self.sockets.iter_mut().enumerate() {
            if socket.state["room"]["code"] == moved["room"]["code"] {
                socket.until(|state| state["seq"] == moved["seq"]);
            }
            let step = |heard| json!({ "socket": number, "expect": lasting(&heard) });
            self.steps.extend(socket.heard.drain(..).map(step));
        }
    }

    pub fn get(&mut self, mut step: Value) -> Value {
        step["expect"] = fetch(self.site, &step);
        self.steps.push(step.clone());
        step["expect"]["body"].take()
    }
}
