//! Against a mock on loopback, which each test plays by hand.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::net::{TcpListener, TcpStream};

use super::*;

struct Endpoint(Arc<TcpListener>);

struct Call {
    socket: TcpStream,
    body: Value,
}

fn start(patience: Duration) -> (Arc<Model>, Endpoint) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let model = Model::new(ModelConfig {
        url: format!("http://{}/v1", listener.local_addr().unwrap()),
        name: "small".into(),
        key: None,
        patience,
    });
    (model, Endpoint(listener.into()))
}

fn ask(model: &Arc<Model>) -> oneshot::Receiver<String> {
    model.clone().ask(Brief {
        lang: Lang::En,
        story: String::new(),
        sentence: "The king slept.".into(),
        element: None,
    })
}

impl Endpoint {
    async fn call(&self) -> Call {
        let listener = self.0.clone();
        let read = move || {
            let mut socket = BufReader::new(listener.accept().unwrap().0);
            let lines = socket.by_ref().lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let length = (head.iter()).find_map(|line| line.strip_prefix("content-length: "));
            let mut body = vec![0; length.unwrap().parse().unwrap()];
            socket.read_exact(&mut body).unwrap();
            Call {
                socket: socket.into_inner(),
                body: serde_json::from_slice(&body).unwrap(),
            }
        };
        tokio::task::spawn_blocking(read).await.unwrap()
    }
}

impl Call {
    fn reply(mut self, status: u16, message: Value) {
        let body = json!({ "choices": [{ "message": message }] }).to_string();
        let head = format!("HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length");
        write!(self.socket, "{head}: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    fn say(self, content: &str) {
        self.reply(200, json!({ "content": content }));
    }
}

const PATIENT: Duration = Duration::from_secs(60);

#[tokio::test]
async fn a_model_is_asked_not_to_reason_and_any_reasoning_is_cut_off() {
    let (model, endpoint) = start(PATIENT);
    let answer = ask(&model);
    let call = endpoint.call().await;
    assert_eq!(call.body["reasoning_effort"], "none");
    assert_eq!(call.body["chat_template_kwargs"]["enable_thinking"], false);
    call.say("<think>\nA king.\n</think>\n\nThe king dozed.");
    assert_eq!(answer.await.unwrap(), "The king dozed.");
}

#[tokio::test]
async fn an_endpoint_that_refuses_those_fields_is_asked_without_them_from_then_on() {
    let (model, endpoint) = start(PATIENT);
    for is_first in [true, false] {
        let answer = ask(&model);
        if is_first {
            endpoint.call().await.reply(400, Value::Null);
        }
        let call = endpoint.call().await;
        assert_eq!(call.body.get("reasoning_effort"), None);
        call.say("The king dozed.");
        assert_eq!(answer.await.unwrap(), "The king dozed.");
    }
}

#[tokio::test]
async fn an_empty_reply_is_a_failure_and_is_logged_without_the_story() {
    for (message, cause) in [
        (json!({ "content": " \n" }), "is empty\""),
        (json!({ "content": null }), "is empty\""),
        (json!({ "content": "", "reasoning": "A king" }), "reasoning"),
        (json!({ "reasoning_content": "A king" }), "reasoning"),
        (json!({ "content": "<think>A king" }), "reasoning"),
    ] {
        let mut log = tempfile::tempfile().unwrap();
        let writer = tracing_subscriber::fmt().with_writer(log.try_clone().unwrap());
        let _logging = tracing::subscriber::set_default(writer.finish());
        let (model, endpoint) = start(PATIENT);
        let answer = ask(&model);
        endpoint.call().await.reply(200, message);
        assert!(answer.await.is_err() && model.is_resting());
        log.rewind().unwrap();
        let log = std::io::read_to_string(log).unwrap();
        assert!(log.contains(cause) && !log.contains("king"), "{log}");
    }
}

#[tokio::test]
async fn a_request_runs_on_while_the_model_loads_and_no_teller_waits() {
    let (model, endpoint) = start(Duration::from_millis(300));
    let first = ask(&model);
    let loading = endpoint.call().await;
    assert!(first.await.is_err());
    assert_eq!(ask(&model).try_recv(), Err(oneshot::Canceled));

    // A caller who has hung up would give an end of file at once.
    let wait = Some(Duration::from_millis(200));
    loading.socket.set_read_timeout(wait).unwrap();
    assert!(loading.socket.peek(&mut [0]).is_err());

    loading.say("The king dozed.");
    drop(model.slots.acquire_many(AT_ONCE as u32).await.unwrap());
    assert!(!model.is_resting());
}
