//! The adult's corrections to what a child told.

use std::borrow::Cow;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use decks::Card;
use language::{Measures, Transcript, Utterance, length};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::follow::follower::Follower;
use crate::follow::roll::json;
use crate::follow::story::{Filed, FiledStory};
use crate::http::Path;
use crate::problem::{Problem, require};
use crate::shelf::ShelfRefusal;

const MAX_CHARACTERS: usize = language::LONGEST_STORY;

#[derive(Serialize, TS)]
#[ts(rename = "TranscribedStory")]
pub(super) struct Transcribed {
    cards: Vec<Card>,
    transcript: Transcript,
    /// Names this state of the transcript. A mark or a note does not change it.
    version: String,
    /// Whether it was corrected here, and so no longer follows the table's text.
    corrected: bool,
    /// Whether the table has a text to go back to.
    has_original: bool,
    measures: Measures,
}

#[derive(Deserialize, TS)]
#[ts(rename = "TranscriptCorrection")]
pub(super) struct Correction {
    /// Of the transcript that was corrected.
    version: String,
    utterances: Vec<Utterance>,
    /// Plain text, which is cut into utterances and put at the end.
    #[ts(optional)]
    added: Option<String>,
}

impl FiledStory {
    /// As the adult corrected it, or else as it was written at the table.
    pub(in crate::follow) fn transcribed(&self) -> Cow<'_, Transcript> {
        match &self.transcript {
            Some(corrected) => Cow::Borrowed(corrected),
            None => Cow::Owned(Transcript::from_text(&self.text, self.lang)),
        }
    }
}

fn version(transcript: &Transcript) -> String {
    hex::encode(&Sha256::digest(json(transcript))[..8])
}

impl Correction {
    fn apply(&self, story: &mut FiledStory) -> Result<(), Problem> {
        let added = self.added.as_deref().unwrap_or_default();
        let kept: usize = self
            .utterances
            .iter()
            .map(|utterance| length(&utterance.text()))
            .sum();
        let too_long = Problem::StoryTooLong {
            max: MAX_CHARACTERS,
        };
        require(kept + length(added) <= MAX_CHARACTERS, too_long)?;
        let mut corrected = Transcript::corrected(&self.utterances, story.lang);
        corrected
            .utterances
            .extend(Transcript::from_text(added, story.lang).utterances);
        let present = story.transcribed();
        // A correction that is sent again, because its answer was lost, is no conflict.
        let is_fresh = self.version == version(&present) || corrected == *present;
        require(is_fresh, ShelfRefusal::ItemChanged.into())?;
        story.transcript = Some(corrected);
        Ok(())
    }
}

async fn answer(Filed { story, .. }: Filed<FiledStory>) -> Result<Json<Transcribed>, Problem> {
    // A tap in the editor must not queue behind the heavy work.
    let measuring = tokio::task::spawn_blocking(move || {
        let transcript = story.transcribed().into_owned();
        Json(Transcribed {
            version: version(&transcript),
            measures: transcript.measures(&story.targets),
            transcript,
            corrected: story.transcript.is_some(),
            has_original: !story.text.trim().is_empty(),
            cards: story.cards.into_iter().chain(story.feeling).collect(),
        })
    });
    Ok(measuring.await.map_err(|_| ShelfRefusal::WorkFailed)?)
}

pub(super) async fn read(
    follower: Follower,
    Path(id): Path<String>,
) -> Result<Json<Transcribed>, Problem> {
    answer(follower.story(&id).await?).await
}

pub(super) async fn correct(
    follower: Follower,
    Path(id): Path<String>,
    correction: Result<Json<Correction>, JsonRejection>,
) -> Result<Json<Transcribed>, Problem> {
    let Json(correction) = correction?;
    let changing = follower.change_story(&id, |filed| correction.apply(&mut filed.story));
    answer(changing.await?).await
}

/// Goes back to the table's text.
pub(super) async fn restore(
    follower: Follower,
    Path(id): Path<String>,
) -> Result<Json<Transcribed>, Problem> {
    let changing = follower.change_story(&id, |filed| {
        filed.story.transcript = None;
        Ok(())
    });
    answer(changing.await?).await
}
