use std::net::SocketAddr;

use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::PATIENCE;

/// A server, in this process or another.
#[derive(Clone, Copy, Debug)]
pub struct Site(pub SocketAddr);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}

impl Site {
    #[track_caller]
    pub fn request(self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.0));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let agent = Agent::from(config.build());
        let response = if method == "GET" {
            agent.run(request.body(()).unwrap())
        } else {
            agent.run(request.body(body).unwrap())
        };
        let (head, body) = response.unwrap().into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.into_with_config().read_to_vec().unwrap(),
        }
    }

    #[track_caller]
    pub fn get(self, path: &str) -> Reply {
        self.request("GET", path, &[], &[])
    }

    #[track_caller]
    pub fn post(self, path: &str, headers: &[(&str, &str)], body: &Value) -> Reply {
        let headers = [headers, &[("content-type", "application/json")]].concat();
        self.request("POST", path, &headers, body.to_string().as_bytes())
    }

    /// A new shelf's key.
    #[track_caller]
    pub fn new_shelf(self) -> String {
        let mut shelf = self.post("/api/shelf", &[], &Value::Null).json();
        serde_json::from_value(shelf["key"].take()).unwrap()
    }

    /// A request with a shelf's key. `path` is under `api/`.
    #[track_caller]
    pub fn with_key(self, key: &str, method: &str, path: &str, body: &[u8]) -> Reply {
        let headers = [("shelf-key", key), ("content-type", "application/json")];
        self.request(method, &format!("/api/{path}"), &headers, body)
    }

    /// The same, in JSON both ways. It must be accepted.
    #[track_caller]
    pub fn must(self, key: &str, method: &str, path: &str, body: Value) -> Value {
        let reply = self.with_key(key, method, path, body.to_string().as_bytes());
        assert_eq!(reply.status, 200, "{method} {path}: {}", reply.text());
        reply.json()
    }
}
