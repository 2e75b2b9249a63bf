//! Downloads of a small made-up model, from a hub on loopback that misbehaves on cue.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;

use super::*;
use crate::catalogue::WEIGHTS;

const SIZE: usize = 200_000;

fn weights() -> Vec<u8> {
    (0..SIZE).map(|index| (index % 251) as u8).collect()
}

#[derive(Clone, Copy)]
enum Answer {
    Whole,
    BreaksAfter(usize),
    IgnoresRange,
    WrongBytes,
    SignInPage,
    Redirect,
    Status(u16),
}

struct Trial {
    source: String,
    /// The byte that each request asked to start from.
    asked: Receiver<usize>,
    folder: TempDir,
}

impl Trial {
    fn new(answers: &'static [Answer]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let source = format!("http://{}", listener.local_addr().unwrap());
        let (tell, asked) = mpsc::channel();
        thread::spawn(move || {
            for &answer in answers {
                let mut socket = listener.accept().unwrap().0;
                let lines = BufReader::new(&socket).lines().map(Result::unwrap);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let range = head.iter().find_map(|line| line.split_once("bytes="));
                let from = range.map_or(0, |range| range.1.trim_end_matches('-').parse().unwrap());
                tell.send(from).unwrap();
                let _ = socket.write_all(&reply(answer, from));
            }
        });
        Self {
            source,
            asked,
            folder: TempDir::new().unwrap(),
        }
    }

    fn run_until(&self, stop_at: u64) -> (Result<(), DownloadError>, Vec<u64>) {
        let original = tempfile::NamedTempFile::new().unwrap();
        fs::write(&original, weights()).unwrap();
        let part = Part {
            name: WEIGHTS,
            bytes: SIZE as u64,
            sha256: &checksum::of(original.path()).unwrap(),
        };
        let mut seen = Vec::new();
        let mut watch = |progress: Progress| {
            assert_eq!(progress.total, SIZE as u64);
            seen.push(progress.done);
            if progress.done >= stop_at {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let agent = Agent::config_builder().proxy(None).build().into();
        let outcome = fetch_all(
            &agent,
            &self.source,
            &[part],
            self.folder.path(),
            &mut watch,
        );
        (outcome, seen)
    }

    fn run(&self) -> Result<(), DownloadError> {
        self.run_until(u64::MAX).0
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join(WEIGHTS)
    }

    #[track_caller]
    fn completes_after_asking_from(&self, starts: &[usize]) {
        let (outcome, seen) = self.run_until(u64::MAX);
        outcome.unwrap();
        assert_eq!(seen.last(), Some(&(SIZE as u64)));
        assert!(fs::read(self.file()).unwrap() == weights());
        assert_eq!(self.asked.try_iter().collect::<Vec<_>>(), starts);
    }
}

fn reply(answer: Answer, from: usize) -> Vec<u8> {
    let usual = if from > 0 { 206 } else { 200 };
    let (status, mut body) = match answer {
        Answer::Whole | Answer::BreaksAfter(_) => (usual, weights().split_off(from)),
        Answer::IgnoresRange => (200, weights()),
        Answer::WrongBytes => (usual, vec![7; SIZE - from]),
        Answer::SignInPage => (200, b"<h1>Wi-Fi</h1>".to_vec()),
        Answer::Redirect => (302, Vec::new()),
        Answer::Status(status) => (status, Vec::new()),
    };
    let length = body.len();
    if let Answer::BreaksAfter(sent) = answer {
        body.truncate(sent);
    }
    let head = format!(
        "HTTP/1.1 {status} -\r\nContent-Length: {length}\r\nLocation: /store\r\nRetry-After: 0\r\nConnection: close\r\n\r\n"
    );
    [head.into_bytes(), body].concat()
}

#[test]
fn a_connection_that_breaks_is_taken_up_where_it_stopped() {
    Trial::new(&[Answer::BreaksAfter(1000), Answer::Redirect, Answer::Whole])
        .completes_after_asking_from(&[0, 1000, 1000]);
}

#[test]
fn a_download_that_failed_goes_on_the_next_time() {
    let trial = Trial::new(&[
        Answer::BreaksAfter(70_000),
        Answer::BreaksAfter(0),
        Answer::Status(503),
        Answer::SignInPage,
        Answer::Whole,
    ]);
    assert!(matches!(trial.run(), Err(DownloadError::Network(_))));
    assert!(matches!(trial.run(), Err(DownloadError::Refused(503))));
    assert!(matches!(trial.run(), Err(DownloadError::Corrupt)));
    assert!(!trial.file().exists());
    trial.completes_after_asking_from(&[0, 70_000, 70_000, 70_000, 70_000]);
}

#[test]
fn a_hub_that_asks_for_patience_is_asked_again_but_not_for_ever() {
    const BUSY: Answer = Answer::Status(429);
    Trial::new(&[Answer::BreaksAfter(1000), BUSY, BUSY, Answer::Whole])
        .completes_after_asking_from(&[0, 1000, 1000, 1000]);
    let outcome = Trial::new(&[BUSY; WAITS.len() + 1]).run();
    assert!(matches!(outcome, Err(DownloadError::Refused(429))));
}

#[test]
fn a_download_that_was_stopped_goes_on_the_next_time() {
    let trial = Trial::new(&[Answer::Whole, Answer::Whole]);
    let (outcome, seen) = trial.run_until(1);
    assert!(matches!(outcome, Err(DownloadError::Cancelled)));
    trial.completes_after_asking_from(&[0, *seen.last().unwrap() as usize]);
}

#[test]
fn a_mirror_that_cannot_resume_still_gives_the_file() {
    Trial::new(&[Answer::BreaksAfter(70_000), Answer::IgnoresRange])
        .completes_after_asking_from(&[0, 70_000]);
}

#[test]
fn wrong_bytes_are_not_kept() {
    let trial = Trial::new(&[Answer::WrongBytes, Answer::Whole]);
    assert!(matches!(trial.run(), Err(DownloadError::Corrupt)));
    assert!(!trial.file().exists());
    trial.completes_after_asking_from(&[0, 0]);
}

#[test]
fn a_bad_beginning_from_an_earlier_download_is_replaced() {
    let trial = Trial::new(&[Answer::Whole, Answer::Whole]);
    fs::write(trial.file().with_extension("safetensors.part"), [9; 50]).unwrap();
    trial.completes_after_asking_from(&[50, 0]);
}

#[test]
fn a_sound_file_is_left_alone_and_a_damaged_one_is_noticed_and_replaced() {
    let trial = Trial::new(&[Answer::Whole, Answer::Whole]);
    trial.completes_after_asking_from(&[0]);
    trial.completes_after_asking_from(&[]);
    assert!(checksum::still_hold(trial.folder.path()).unwrap());
    fs::write(trial.file(), vec![0; SIZE]).unwrap();
    assert!(!checksum::still_hold(trial.folder.path()).unwrap());
    trial.completes_after_asking_from(&[0]);
}
