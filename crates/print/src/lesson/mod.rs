//! A lesson on one sheet: what the adult needs, then a slip to cut off for the family.

mod column;
mod home;
mod plan;

use decks::{ModelStory, Photos};
use language::Lang;

use crate::drawing::Drawing;
use crate::paper::{MM, Paper};
use crate::pdf::{self, Error, Pdf};

/// A text that is empty is left out, with its heading.
pub struct Sheet {
    pub lang: Lang,
    /// Above the title: the plan that the lesson belongs to.
    pub series: String,
    pub title: String,
    /// Below it: the parts, the help and the cards.
    pub set_up: String,
    pub aim: String,
    pub steps: Vec<Step>,
    pub advice: String,
    pub model: Option<ModelStory>,
    /// The words to listen for, beyond the model's own.
    pub targets: Vec<String>,
    pub home: String,
}

pub struct Step {
    pub name: String,
    pub how: String,
    pub minutes: u16,
}

const LARGEST: f32 = 1.15;
const SHRINK: f32 = 0.96;

impl Sheet {
    /// Nothing is ever cut: a long lesson is set smaller.
    pub fn pdf(&self, photos: &Photos, paper: Paper) -> Result<Pdf, Error> {
        let frame = paper.page().inset(13.0 * MM);
        let mut scale = LARGEST;
        let (plan, slip) = loop {
            let width = frame.width / scale;
            let (plan, slip) = (plan::draw(self, width), home::draw(self, width));
            if (plan.height + slip.height) * scale <= frame.height {
                break (plan, slip);
            }
            scale *= SHRINK;
        };
        let mut page = Drawing::default();
        page.place(plan.drawing, [frame.x, frame.y], scale);
        let foot = frame.bottom() - slip.height * scale;
        page.place(slip.drawing, [frame.x, foot], scale);
        pdf::write(&[page], photos, paper, &self.title, self.lang)
    }
}
