//! A ready-made lesson for children who are not followed. It needs no shelf, and files nothing.

use builder::{Builder, Events, Newcomer, Plan, Teaching};
use language::Lang;
use serde::Deserialize;
use story::{BadInput, Code, TokenHash};
use table::{Kind, KindOf};
use ts_rs::TS;

use crate::lesson::{LessonId, Method};
use crate::{Error, plans};

#[derive(Deserialize, TS)]
#[ts(rename = "ReadyGame")]
pub struct Trial {
    lang: Lang,
    /// The adult's.
    token: String,
    /// Those who are seated already. Others can be added in the lobby.
    #[serde(default)]
    children: Vec<Seated>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReadyChild")]
struct Seated {
    name: String,
    animal: String,
}

/// A table that is ready to be opened. It waits in its lobby.
pub struct Prepared {
    lang: Lang,
    adult: TokenHash,
    moves: Vec<Events>,
}

pub async fn prepare(
    fabrique: &KindOf<Builder>,
    id: &LessonId,
    Trial {
        lang,
        token,
        children,
    }: Trial,
) -> Result<Prepared, Error> {
    let adult = TokenHash::of(&token)?;
    let lesson = plans::lesson(id, lang).ok_or(BadInput::malformed("there is no such lesson"))?;
    let settings = lesson.settings(lang);
    let Method {
        steps,
        fading,
        model,
    } = lesson.teaching;
    let model = model.and_then(|id| decks::models::find(id.as_str(), lang).cloned());
    let newcomer = |Seated { name, animal }| Newcomer {
        child: None,
        name,
        animal,
        pointing: None,
    };
    let plan = Plan {
        settings,
        children: children.into_iter().map(newcomer).collect(),
        teaching: Teaching {
            steps,
            fading,
            model,
        },
        ..Plan::default()
    };
    let moves = plan.moves(&fabrique.around.services).await?;
    Ok(Prepared { lang, adult, moves })
}

impl Prepared {
    pub async fn open(self, fabrique: &KindOf<Builder>) -> Result<Code, Error> {
        let code = fabrique.open(self.lang, Some(self.adult)).await?;
        fabrique.furnish(code, self.moves).await?;
        Ok(code)
    }
}
