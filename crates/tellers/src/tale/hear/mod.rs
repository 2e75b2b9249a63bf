//! What a sentence in somebody's own words does to the model. Only what is plain is taken in.

mod coin;
mod deeds;
mod fates;
mod mentions;

use language::{Family, fold};
use referee::Reading;

use self::mentions::Sentence;
use super::world::set;
use super::{Tale, World};
use crate::book::{PLOTS, Word};
use grammar::parse::Text;

const AILMENTS: [Word; 5] = ["wounded", "hungry", "lost", "cursed", "asleep"];
/// After this many sentences of their own, people have surely dealt with a passing danger.
const PATIENCE: usize = 3;

impl Tale {
    pub(super) fn hear(&self, world: &mut World, sentence: &str) {
        let lower = sentence.to_lowercase();
        let begun = (self.book.lines.iter().enumerate())
            .filter(|(_, line)| line.rule.suits(world.scene) && line.template.was_begun_in(&lower));
        world.used.extend(begun.map(|(index, _)| index));
        if world.moves.last() != Some(&"heard") {
            world.forget_news();
        }
        let (text, scene) = (Text::new(sentence, self.lang), world.scene);
        let mut heard = Sentence::new(&text, world);
        heard.take_in_deeds(world);
        self.hear_ailments(world, &heard, sentence);
        heard.settle_topic(world);
        if !world.has("plot") {
            hear_wish(world, &text);
        } else if self.is_the_answer(world, &text) {
            set(&mut world.flags, "guessed", true);
            set(&mut world.flags, "answered", true);
        }
        world.moves.push("heard");
        if world.scene == scene {
            move_on(world, &heard);
        }
        set(&mut world.flags, "begun", true);
        (world.age, world.hero_is_topic) = (world.age + 1, false);
    }

    fn hear_ailments(&self, world: &mut World, heard: &Sentence, sentence: &str) {
        let reading = Reading::new(sentence, self.lang);
        for ailment in AILMENTS {
            let opinion = self
                .book
                .noun(ailment)
                .map(|noun| reading.judge(&noun.element));
            let span = opinion
                .filter(|opinion| opinion.mentioned && opinion.sure)
                .and_then(|opinion| opinion.span);
            let at = span.map(|span| heard.text.position(span.start));
            // "Elle perdit sa clé" leaves her where she was.
            let at = at.filter(|&at| !heard.text.is_any(at + 1, &["own", "the", "one"]));
            if let Some(who) = at.and_then(|at| heard.subject(at))
                && world.entities[who].noun.family == Family::Character
            {
                set(&mut world.entities[who].tags, ailment, true);
            }
        }
    }

    fn is_the_answer(&self, world: &World, text: &Text) -> bool {
        let answer = self.book.plain_list("answer", &world.flags);
        let word = answer
            .and_then(|answer| answer.rsplit(' ').next())
            .map(fold);
        word.is_some_and(|word| {
            (0..text.word_count()).any(|at| text.folded(at).trim_end_matches('s') == word)
        })
    }
}

/// The plot that a person's words call for. What is done outweighs what is merely there.
fn hear_wish(world: &mut World, text: &Text) {
    let weight = |plot: Word| {
        let has = |prefix: &str| usize::from(text.has(&format!("{prefix}{plot}")));
        3 * has("to-") + 3 * has("") + 2 * has("a-")
    };
    let best = PLOTS
        .into_iter()
        .map(|plot| (weight(plot), plot))
        .max_by_key(|(weight, _)| *weight);
    if let Some((weight, plot)) = best.filter(|(weight, _)| *weight > 0 && world.wish.is_none()) {
        world.wish = Some(plot);
        set(&mut world.flags, "cued", weight > 2 || plot == "contest");
    }
}

/// A person has had their say on the scene that a teller set.
fn move_on(world: &mut World, heard: &Sentence) {
    let count = world
        .moves
        .iter()
        .rev()
        .take_while(|name| **name == "heard")
        .count();
    let has_fled = heard.text.has("to-flee");
    let enemy = world.holder("rival").or_else(|| world.holder("foe"));
    let is_enemys_move = enemy.is_some()
        && heard.subject(heard.text.word_count()) == enemy
        && heard.first() == enemy;
    match world.scene {
        "meet" | "thanks" | "bar" | "wronged" if !heard.began_the_plot => world.enter("road"),
        "caught" if has_fled || count >= PATIENCE || world.has("urged") => world.enter("road"),
        "ambush" if has_fled || count >= PATIENCE => world.overcome(),
        "trial" | "ambush" | "fight" | "face" if !is_enemys_move => {
            set(&mut world.flags, "answered", true)
        }
        _ => {}
    }
    set(&mut world.flags, "urged", false);
}
