//! The likeliest wording of an utterance, by beam search.

use language::Lang;
use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;

use super::decoder::{Decoding, Trail};
use super::vocabulary::{Token, Vocabulary};

/// The most wordings that are followed at once.
const BEAM: usize = 4;
/// A wording this far below the likeliest is dropped, so clear speech costs little more than one.
const REACH: f32 = 3.0;
/// The score of a token that may not come.
const NEVER: f32 = -1e4;

#[derive(Clone, Default)]
pub struct Wording {
    pub tokens: Vec<Token>,
    /// The logarithm of its probability.
    likelihood: f32,
}

impl Wording {
    /// The likelihood for each token, its end included.
    pub fn confidence(&self) -> f32 {
        self.likelihood / (self.tokens.len() + 1) as f32
    }
}

pub struct Found {
    pub wording: Wording,
    /// The model's own odds that nobody spoke.
    pub no_speech: f32,
}

pub fn search(
    mut decoding: Decoding<'_>,
    vocabulary: &Vocabulary,
    lang: Lang,
    most_tokens: usize,
) -> Found {
    let (trail, mut scores) = decoding.open(vocabulary.opening(lang));
    let first = &mut scores.values[..scores.width];
    let no_speech = LogSoftmax::new_mut(first).dispatch()[vocabulary.no_speech].exp();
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
    let candidates = if ended.is_empty() { runaways } else { ended };
    let wording = (candidates.into_iter())
        .max_by(|a, b| a.confidence().total_cmp(&b.confidence()))
        .unwrap_or_default();
    Found { wording, no_speech }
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
