//! The likeliest wording of an utterance, by beam search.

use language::Lang;
use rten_simd::SimdOp;
use rten_vecmath::{LogSoftmax, Softmax};

use super::decoder::{Decoding, Trail};
use super::vocabulary::{Token, Vocabulary};
use crate::math::Matrix;

/// The most wordings that are followed at once.
const BEAM: usize = 4;
/// A wording this far below the likeliest is dropped, so clear speech costs little more than one.
const REACH: f32 = 3.0;
/// The score of a token that may not come.
const NEVER: f32 = -1e4;

#[derive(Clone, Default)]
struct Wording {
    tokens: Vec<Token>,
    /// The logarithm of its probability.
    likelihood: f32,
}

impl Wording {
    /// The likelihood for each token, its end included.
    fn confidence(&self) -> f32 {
        self.likelihood / (self.tokens.len() + 1) as f32
    }
}

/// What the model makes of a sound before it writes anything, as probabilities.
struct Impression {
    /// That nobody speaks, plus that it would write a bracket or a note, as subtitles do for a noise.
    noise: f32,
    /// That the language is the one that we expect.
    language: f32,
}

impl Impression {
    /// `scores` has a row for what may follow each token of the opening.
    fn of(scores: &Matrix, vocabulary: &Vocabulary, lang: Lang) -> Self {
        let odds_after = |index| {
            let mut odds = scores.row(index).to_vec();
            Softmax::new_mut(&mut odds).dispatch();
            odds
        };
        let (first, last) = (odds_after(0), odds_after(scores.height() - 1));
        let unspoken: f32 = vocabulary.unspoken.iter().map(|&token| last[token]).sum();
        Self {
            noise: first[vocabulary.no_speech] + unspoken,
            language: first[vocabulary.language(lang)],
        }
    }

    /// A bark, a creak or a laugh, which the detector let through.
    fn is_noise(&self) -> bool {
        self.noise > 0.4 && self.noise > 2.0 * self.language
    }
}

/// No tokens, if the sound is not speech.
pub fn search(
    mut decoding: Decoding<'_>,
    vocabulary: &Vocabulary,
    lang: Lang,
    most_tokens: usize,
) -> Vec<Token> {
    let (trail, mut scores) = decoding.open(vocabulary.opening(lang));
    let impression = Impression::of(&scores, vocabulary, lang);
    if impression.is_noise() {
        return Vec::new();
    }
    scores.values.drain(..scores.values.len() - scores.width);
    // Saying nothing is the shortest wording, and would often be the likeliest.
    scores.values[vocabulary.end] = NEVER;

    let mut open: Vec<(Trail, Wording)> = vec![(trail, Wording::default())];
    let mut ended: Vec<Wording> = Vec::new();
    let mut runaways: Vec<Wording> = Vec::new();
    loop {
        let mut choices = Vec::new();
        for ((trail, wording), scores) in open.iter().zip(scores.rows_mut()) {
            for (token, odds) in likeliest(scores, vocabulary, BEAM) {
                choices.push((wording.likelihood + odds, token, trail, wording));
            }
        }
        choices.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best_ended = ended.iter().map(|wording| wording.likelihood);
        let best = best_ended.chain(choices.first().map(|choice| choice.0));
        let floor = best.fold(f32::MIN, f32::max) - REACH;

        let (mut steps, mut wordings) = (Vec::new(), Vec::new());
        for (likelihood, token, trail, wording) in choices.into_iter().take(BEAM) {
            if likelihood < floor {
                break;
            }
            let mut tokens = wording.tokens.clone();
            if token == vocabulary.end {
                ended.push(Wording { tokens, likelihood });
                continue;
            }
            tokens.push(token);
            if let Some(length) = before_loop(&tokens) {
                tokens.truncate(length);
                runaways.push(Wording { tokens, likelihood });
            } else if tokens.len() >= most_tokens {
                runaways.push(Wording { tokens, likelihood });
            } else {
                steps.push((trail.clone(), token));
                wordings.push(Wording { tokens, likelihood });
            }
        }
        if steps.is_empty() || ended.len() >= BEAM {
            break;
        }
        scores = decoding.advance(&mut steps);
        open = steps.into_iter().map(|step| step.0).zip(wordings).collect();
    }
    // What comes before a loop is worth keeping only if it was plainly speech.
    if ended.is_empty() && impression.language > 0.5 {
        ended = runaways;
    }
    let best = (ended.into_iter()).max_by(|a, b| a.confidence().total_cmp(&b.confidence()));
    best.unwrap_or_default().tokens
}

/// The best few of the tokens that may come next, with the logarithm of their odds.
fn likeliest(scores: &mut [f32], vocabulary: &Vocabulary, count: usize) -> Vec<(Token, f32)> {
    let scores = &mut scores[..=vocabulary.end];
    for &token in &vocabulary.unspoken {
        scores[token] = NEVER;
    }
    let mut best: Vec<(Token, f32)> = Vec::with_capacity(count + 1);
    let mut floor = f32::MIN;
    for (token, &odds) in LogSoftmax::new_mut(scores).dispatch().iter().enumerate() {
        if odds > floor {
            best.insert(best.partition_point(|kept| kept.1 >= odds), (token, odds));
            best.truncate(count);
            floor = best.get(count - 1).map_or(floor, |last| last.1);
        }
    }
    best
}

/// Where the tokens end by going round and round, their length with the first round alone.
/// A teller may well say « il marche, il marche, il marche », so it takes more than that.
fn before_loop(tokens: &[Token]) -> Option<usize> {
    const FEWEST_ROUNDS: usize = 4;
    const FEWEST_TOKENS: usize = 20;
    (1..=tokens.len() / FEWEST_ROUNDS).find_map(|period| {
        let pairs = tokens.iter().rev().zip(tokens.iter().rev().skip(period));
        let repeated = pairs
            .take_while(|(later, earlier)| later == earlier)
            .count();
        (repeated + period >= FEWEST_TOKENS.max(FEWEST_ROUNDS * period))
            .then_some(tokens.len() - repeated)
    })
}

#[cfg(test)]
mod tests {
    use super::before_loop;

    #[test]
    fn a_loop_is_cut_to_its_first_round_and_a_refrain_is_kept() {
        let with = |round: &[usize], times| [vec![8, 9], round.repeat(times)].concat();
        assert_eq!(before_loop(&with(&[1], 20)), Some(3));
        assert_eq!(before_loop(&with(&[1, 2, 3, 4, 5, 6], 4)), Some(8));
        assert_eq!(before_loop(&with(&[1, 2, 3], 5)), None);
        assert_eq!(before_loop(&with(&[1, 2, 3, 4, 5, 6, 7], 3)), None);
    }
}
