//! The adult's corrections to what a child told.

use decks::Card;
use language::length;
use measures::{Match, Measures, Transcript, Utterance};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use platform::Weight;
use story::{BadInput, StoryId, require};

use crate::Error;
use crate::filed::{self, Filed, FiledStory};
use crate::records::{Records, json};

#[derive(Serialize, TS)]
#[ts(rename = "TranscribedStory")]
pub struct Transcribed {
    cards: Vec<Card>,
    transcript: Transcript,
    /// Names this state of the transcript. A mark or a note does not change it.
    version: String,
    /// Whether it was corrected here. Only words that are added at the end of the story still reach it.
    corrected: bool,
    /// Whether the table has a text to go back to.
    has_original: bool,
    /// The line of a story told by pointing, which has no transcript.
    pointed: Option<Vec<Card>>,
    measures: Measures,
    /// For each utterance, the words that were found in it, struck out or not.
    matches: Vec<Vec<Match>>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "TranscriptCorrection")]
pub struct Correction {
    /// Of the transcript that was corrected.
    version: String,
    utterances: Vec<Utterance>,
    /// Plain text, which is cut into utterances and put at the end.
    #[ts(optional)]
    added: Option<String>,
}

fn version(transcript: &Transcript) -> String {
    hex::encode(&Sha256::digest(json(transcript))[..8])
}

/// In characters, with the targets of its errors.
fn size(utterance: &Utterance) -> usize {
    let targets = utterance.errors.iter().map(|error| length(&error.target));
    length(&utterance.text()) + targets.sum::<usize>()
}

impl Correction {
    fn apply(&self, story: &mut FiledStory) -> Result<(), Error> {
        let no_speech = BadInput::malformed("a story told by pointing has no transcript");
        require(!story.manner.pointed, no_speech)?;
        let added = self.added.as_deref().unwrap_or_default();
        let kept: usize = self.utterances.iter().map(size).sum();
        BadInput::check_story_length(kept + length(added))?;
        let mut corrected = Transcript::corrected(&self.utterances, story.lang);
        corrected.utterances.extend(story.read(added).utterances);
        let present = story.transcribed();
        // A correction that is sent again, because its answer was lost, is no conflict.
        let is_fresh = self.version == version(&present) || corrected == *present;
        require(is_fresh, shelf::Refusal::ItemChanged)?;
        story.notes.transcript = Some(corrected);
        Ok(())
    }
}

async fn answer(
    records: &Records,
    Filed { story, .. }: Filed<FiledStory>,
) -> Result<Transcribed, Error> {
    // A tap in the editor must not queue behind the heavy work.
    let measuring = records.platform().aside(Weight::Light, async move || {
        let transcript = story.transcribed().into_owned();
        Transcribed {
            version: version(&transcript),
            measures: transcript.measures(&story.notes.targets),
            matches: transcript.matches(&story.notes.targets),
            transcript,
            corrected: story.notes.transcript.is_some(),
            has_original: !story.text.trim().is_empty(),
            pointed: story.manner.pointed.then_some(story.line),
            cards: story.cards.into_iter().chain(story.feeling).collect(),
        }
    });
    Ok(measuring.await?)
}

pub async fn read(records: &Records, id: &StoryId) -> Result<Transcribed, Error> {
    answer(records, filed::read(records, id).await?).await
}

pub async fn correct(
    records: &Records,
    id: &StoryId,
    correction: Correction,
) -> Result<Transcribed, Error> {
    let changing = filed::change(records, id, |story| correction.apply(story));
    answer(records, changing.await?).await
}

/// Goes back to the table's text.
pub async fn restore(records: &Records, id: &StoryId) -> Result<Transcribed, Error> {
    let changing = filed::change(records, id, |story| {
        story.notes.transcript = None;
        Ok(())
    });
    answer(records, changing.await?).await
}
