//! A browser whose upload is cut short reports a lost connection, and never shows the answer. So
//! the rest of a body that was refused is read and dropped, while the refusal goes out at once.

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::Request;
use futures_util::{StreamExt, stream};

/// Twice the largest file that a shelf takes by default. Past it, the connection is closed.
const MOST_DROPPED: usize = 400_000_000;

/// `None` once it has ended.
struct Rest(Option<BodyDataStream>);

pub(super) async fn hear_out(request: Request) -> Request {
    // The routes that take a file, and no others.
    let takes_files = request.uri().path().starts_with("/api/shelf/")
        || request.uri().path().starts_with("/api/follow/")
        || request.uri().path().contains("/media/");
    if !takes_files || request.body().is_end_stream() {
        return request;
    }
    request.map(|body| {
        let rest = Rest(Some(body.into_data_stream()));
        Body::from_stream(stream::unfold(rest, async |mut rest| {
            let chunk = rest.0.as_mut()?.next().await;
            rest.0.take_if(|_| !matches!(chunk, Some(Ok(_))));
            Some((chunk?, rest))
        }))
    })
}

impl Drop for Rest {
    fn drop(&mut self) {
        let Some(mut chunks) = self.0.take() else {
            return;
        };
        tokio::spawn(async move {
            let mut dropped = 0;
            while dropped <= MOST_DROPPED
                && let Some(Ok(chunk)) = chunks.next().await
            {
                dropped += chunk.len();
            }
        });
    }
}
