//! Lets browsers keep pictures for good, and yet see new ones after an upgrade.
//!
//! The page is told the edition of the art, and puts it in the address of each picture.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::Next;
use axum::response::Response;
use decks::{GameKind, Kind, ModelStory, art, models};
use language::Lang;
use sha2::{Digest, Sha256};

pub const FOR_GOOD: &str = "public, max-age=31536000, immutable";

/// Stands for the edition in `index.html`.
const PLACEHOLDER: &str = "{{edition}}";

/// Changes with each release, and between releases with the look of any built-in card or model story.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for deck in decks::BUILT_IN
        .iter()
        .filter_map(|name| decks::built_in(name))
    {
        for card in &deck.cards {
            hash.update(art::face(
                deck.game,
                card.kind,
                card.interrupt,
                card.picture.as_deref(),
            ));
            if deck.game == GameKind::Tale {
                let staging = art::staging(card.kind, card.picture.as_deref());
                hash.update(format!("{staging:?}"));
            }
        }
        for family in deck.cards.chunk_by(|one, next| one.kind == next.kind) {
            hash.update(art::back(deck.game, family[0].kind));
            hash.update(art::pictogram(deck.game, family[0].kind));
        }
    }
    let stories = models::all(Lang::Fr).iter();
    for picture in BTreeSet::from_iter(stories.flat_map(ModelStory::pictures)) {
        hash.update(art::unframed(Kind::Place, Some(picture)));
    }
    hex::encode(&hash.finalize()[..6])
});

pub fn stamp_edition(page: &[u8]) -> String {
    String::from_utf8_lossy(page).replace(PLACEHOLDER, &EDITION)
}

/// A page from before an upgrade asks for its own edition. It gets today's picture, but not to keep.
pub(crate) async fn cache(request: Request, next: Next) -> Response {
    let mut pairs = request.uri().query().unwrap_or_default().split('&');
    let current = pairs.any(|pair| {
        pair.strip_prefix("v=")
            .is_some_and(|asked| asked == *EDITION)
    });
    let mut response = next.run(request).await;
    let lasts = current && response.status().is_success();
    let caching = HeaderValue::from_static(if lasts { FOR_GOOD } else { "no-cache" });
    response
        .headers_mut()
        .entry(CACHE_CONTROL)
        .or_insert(caching);
    response
}
