//! A lesson on one sheet of paper, ready-made or the adult's own.

mod wording;

use builder::{LessonStep, Teaching};
use decks::Photos;
use language::Lang;
use print::Paper;
use print::lesson::{Sheet, Step};
use serde::Deserialize;
use shelf::files::{self, File};
use story::PictureId;

use crate::curriculum::{self, TimedStep};
use crate::lesson::{Lesson, LessonId};
use crate::records::Records;
use crate::{Error, Refusal, plans};

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    lang: Lang,
    #[serde(default)]
    paper: Paper,
}

/// Of a ready-made lesson, which holds nothing of anyone's.
pub fn ready(id: &LessonId, Wanted { lang, paper }: Wanted) -> Result<File, Error> {
    let found = curriculum::find(id.as_str()).zip(plans::lesson(id, lang));
    let ((plan, planned), lesson) = found.ok_or(Refusal::NotInFollowUp)?;
    let teaching = Teaching {
        steps: Vec::new(),
        fading: planned.fading,
        model: planned.story(lang).cloned(),
    };
    let sheet = Sheet {
        series: wording::series(plan, planned, lang),
        advice: planned.advice.get(lang).clone(),
        ..sheet(lesson, teaching, &planned.steps, lang)
    };
    Ok(sheet.pdf(&Photos::new(), paper)?.into())
}

/// As it would be played today. With no step it is a game, so the children invent.
pub async fn own(records: &Records, id: &LessonId, wanted: Wanted) -> Result<File, Error> {
    let Wanted { lang, paper } = wanted;
    let (_, lesson) = records.entry::<Lesson>(id).await?;
    let mut teaching = lesson.teaching.teaching(records, lang).await?;
    if teaching.steps.is_empty() {
        (teaching.steps, teaching.model) = (vec![LessonStep::Invent], None);
    }
    let steps = Vec::from_iter(teaching.steps.iter().copied().map(usual));
    let pictures = teaching.model.iter().flat_map(|model| model.pictures());
    let uploads = Vec::from_iter(pictures.filter_map(decks::upload_of).map(PictureId::from));
    let photos = files::photos(records.store(), uploads, usize::MAX).await?;
    Ok((sheet(lesson, teaching, &steps, lang).pdf(&photos, paper)?).into())
}

fn usual(step: LessonStep) -> TimedStep {
    let minutes = match step {
        LessonStep::Words => 3,
        LessonStep::Listen | LessonStep::Order | LessonStep::Questions => 4,
        LessonStep::Retell => 8,
        LessonStep::Invent => 10,
    };
    TimedStep { step, minutes }
}

fn sheet(lesson: Lesson, teaching: Teaching, steps: &[TimedStep], lang: Lang) -> Sheet {
    let worded = |&TimedStep { step, minutes }: &TimedStep| {
        let (name, how) = wording::step(step, teaching.fading, lang);
        Step {
            name: name.into(),
            how: how.into(),
            minutes,
        }
    };
    Sheet {
        lang,
        series: "Veillée · La Fabrique".into(),
        title: lesson.title,
        set_up: wording::parts(lesson.rules.parts, lang),
        aim: lesson.aim,
        steps: steps.iter().map(worded).collect(),
        advice: String::new(),
        model: teaching.model,
        targets: lesson.targets,
        home: lesson.home,
    }
}
