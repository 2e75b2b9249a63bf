//! What there is to hear of a child's story.

use decks::Card;
use serde::Serialize;
use story::{Medium, Page, Spot, StoryId, voices_on};
use ts_rs::TS;

use crate::Error;
use crate::records::{NOT_THERE, Records};

#[derive(Serialize, TS)]
pub struct VoicedPage {
    /// Where a voice note for this page goes.
    spot: Spot,
    /// `None` for the story as a whole.
    card: Option<Card>,
    voices: Vec<Medium>,
}

/// The story as a whole, then each of its cards, in the order in which they are heard.
pub async fn read(records: &Records, id: &StoryId) -> Result<Vec<VoicedPage>, Error> {
    let (store, shelf) = (records.store(), &records.shelf);
    let (_, story) = store.followed_story(shelf, id).await?.ok_or(NOT_THERE)?;
    let media = store.media_of(id, Some(shelf)).await?;
    let episodes = (story.episodes.iter().enumerate())
        .map(|(at, episode)| (Page::Episode(at), episode.cards.first()));
    let pages = [(Page::Whole, None)].into_iter().chain(episodes);
    let pages = pages.chain([(Page::Ending, story.head.ending.as_ref())]);
    let voiced = |(page, card): (Page, Option<&Card>)| {
        let voices = Vec::from_iter(voices_on(&story, &media, page).into_iter().cloned());
        (page == Page::Whole || card.is_some() || !voices.is_empty()).then(|| VoicedPage {
            spot: story.spot_of(page),
            card: card.cloned(),
            voices,
        })
    };
    Ok(pages.filter_map(voiced).collect())
}
