//! Where utterances begin in speech that has no punctuation.
//!
//! An utterance is a main clause with all that hangs on it. So a cut goes before each new subject,
//! and before the words that lead into it: "et puis après le loup il…".

use crate::grammar::{
    AND, ARTICLE, ASIDE, CLITIC, CONNECTOR, DANGLING, DETERMINER, EPITHET, FINITE, FRONTED,
    INDEFINITE, NOUN, NUMBER, PREPOSITION, PRONOUN, REPORTING, SMALL, STRESSED, SUBJECT,
    SUBORDINATOR, Token, VERB,
};

/// In words: "le grand méchant loup gris".
const LONGEST_SUBJECT: usize = 5;
/// In words, between a connector and its subject: "et *dans la grande forêt* il".
const LONGEST_LEAD: usize = 6;
/// So many words that carry the story make a clause, even if its verb is not one that we know.
const FULL_WORDS_IN_A_CLAUSE: usize = 3;

/// The positions of the tokens before which to cut.
pub(crate) fn cuts(tokens: &[Token]) -> Vec<usize> {
    let mut cuts = Vec::new();
    let mut utterance = Progress::default();
    let mut at = 0;
    while at < tokens.len() {
        let Some(length) = subject(tokens, at) else {
            utterance.pass(&tokens[at]);
            at += 1;
            continue;
        };
        let lead = Lead::before(tokens, at, utterance.after_subject);
        if utterance.has_main_clause && lead.may_cut && is_finished(tokens, &utterance, &lead, at) {
            cuts.push(lead.start);
            utterance = Progress::default();
        }
        utterance.has_main_clause |= !lead.is_subordinate;
        utterance.has_subordinate |= lead.is_subordinate;
        (utterance.subject, utterance.after_subject) = (at, at + length);
        at += length;
    }
    cuts
}

/// Whether an utterance could well begin with `tokens`.
pub(crate) fn may_open(tokens: &[Token]) -> bool {
    let opening = SUBJECT | PRONOUN | CONNECTOR | FRONTED | DETERMINER | ARTICLE;
    tokens
        .first()
        .is_none_or(|first| first.is(opening) && !first.is(PREPOSITION))
        || opens(tokens)
}

/// Whether a clause begins with `tokens`.
pub(crate) fn opens(tokens: &[Token]) -> bool {
    let lead = tokens
        .iter()
        .take_while(|token| token.is(CONNECTOR))
        .count();
    lead < tokens.len() && subject(tokens, lead).is_some()
}

/// What has been heard of the utterance so far.
#[derive(Default)]
struct Progress {
    has_main_clause: bool,
    has_subordinate: bool,
    full_words: usize,
    /// Where its latest subject starts and ends.
    subject: usize,
    after_subject: usize,
}

impl Progress {
    fn pass(&mut self, token: &Token) {
        self.has_subordinate |= token.is(SUBORDINATOR | FRONTED);
        self.full_words += usize::from(!token.is(SMALL | EPITHET));
        let is_verb = token.is(FINITE) && !token.is(NOUN);
        self.has_main_clause |=
            !self.has_subordinate && (is_verb || self.full_words >= FULL_WORDS_IN_A_CLAUSE);
    }
}

/// The length of the subject that starts at `at`, if one does.
fn subject(tokens: &[Token], at: usize) -> Option<usize> {
    let (token, rest) = (&tokens[at], &tokens[at..]);
    let is_governed = at > 0 && tokens[at - 1].is(PREPOSITION);
    let verb_at = |from: usize| {
        let mut after = rest.iter().skip(from).take(LONGEST_SUBJECT);
        after
            .find(|token| !token.is(CLITIC))
            .is_some_and(|token| token.is(FINITE) && !token.is(SUBJECT))
    };
    if token.inverted || token.is(ASIDE) {
        return None;
    }
    if token.is(SUBJECT) {
        return Some(1);
    }
    if is_governed {
        return None;
    }
    if token.is(PRONOUN) {
        // After a connector it needs no verb that we know.
        let is_led = at > 0 && tokens[at - 1].is(CONNECTOR) && !token.is(DETERMINER);
        let length = rest
            .iter()
            .take(3)
            .take_while(|token| token.class == PRONOUN)
            .count()
            .max(1);
        let is_object = token.is(CLITIC) && at > 0 && tokens[at - 1].is(SUBJECT | PRONOUN | CLITIC);
        if (verb_at(length) || is_led) && !is_object {
            return Some(length);
        }
    }
    let is_determined = token.is(DETERMINER | ARTICLE) && !token.is(PREPOSITION);
    let is_pronoun = token.is(ARTICLE) && at > 0 && tokens[at - 1].is(SUBJECT | CLITIC);
    let first = match (
        is_determined && !is_pronoun,
        token.capital && !token.is(SMALL | VERB),
    ) {
        (true, _) => {
            1 + rest[1..]
                .iter()
                .take(3)
                .take_while(|token| token.is(EPITHET | NUMBER))
                .count()
        }
        (false, true) => 0,
        (false, false) => return None,
    };
    let is_nominal = |token: &Token| !token.is(SMALL) && (!token.is(VERB) || token.is(NOUN));
    let nouns = rest
        .iter()
        .skip(first)
        .take(2)
        .take_while(|token| is_nominal(token))
        .count();
    let known = (first + 1..=first + nouns).find(|&length| verb_at(length));
    // "Et puis la sorcière ricane" needs no verb that we know, but "et le chat noir" does.
    let connector = at
        .checked_sub(1)
        .map(|at| &tokens[at])
        .filter(|token| token.is(CONNECTOR));
    let goes_on = |connector: &Token| match rest.get(first + 1) {
        Some(next) if nouns > 0 && !next.is(SMALL | EPITHET) => {
            next.is(VERB) || !connector.is(AND) && !token.is(INDEFINITE)
        }
        _ => false,
    };
    known.or_else(|| connector.is_some_and(goes_on).then_some(first + 1))
}

/// The words that lead into a subject.
struct Lead {
    start: usize,
    is_subordinate: bool,
    has_connector: bool,
    may_cut: bool,
}

impl Lead {
    /// It reaches no further back than `floor`.
    fn before(tokens: &[Token], subject: usize, floor: usize) -> Self {
        let (said, subject) = (&tokens[floor..subject], &tokens[subject]);
        let said = match subject.is(SUBJECT | PRONOUN) {
            true => without_topic(said, subject),
            false => said,
        };
        let unconnected = without(said, |token| token.is(CONNECTOR));
        let unlinked = without(unconnected, |token| token.is(SUBORDINATOR | FRONTED));
        let is_subordinate = unlinked.len() < unconnected.len();
        let start = floor + without(unlinked, |token| token.is(CONNECTOR)).len();
        let has_connector = tokens[start].is(CONNECTOR);
        Self {
            start,
            is_subordinate,
            has_connector,
            // "Et quand il…" starts anew, and "… quand il" goes on.
            may_cut: !is_subordinate || has_connector && tokens[floor + unlinked.len()].is(FRONTED),
        }
    }
}

/// `tokens`, less those at their end that are `unwanted`.
fn without(tokens: &[Token], unwanted: impl Fn(&Token) -> bool) -> &[Token] {
    &tokens[..tokens.len()
        - tokens
            .iter()
            .rev()
            .take_while(|token| unwanted(token))
            .count()]
}

/// `said`, less the place, time or name that is put before a pronoun: "et *le loup* il", "*moi* je".
fn without_topic<'a>(said: &'a [Token], pronoun: &Token) -> &'a [Token] {
    let leads = CONNECTOR | SUBORDINATOR | FRONTED;
    let rest = without(said, |token| {
        !token.is(leads) && (!token.is(VERB) || token.is(NOUN))
    });
    let topic = &said[rest.len()..];
    if let (Some(lead), Some(first)) = (rest.last().filter(|last| last.is(leads)), topic.first()) {
        // "Un chat et un chien | il".
        let is_list = lead.is(AND) && first.is(INDEFINITE | NUMBER | EPITHET);
        if !is_list && topic.len() <= LONGEST_LEAD {
            return rest;
        }
    }
    match topic {
        // "Il voit un renard | le renard il".
        [.., article, noun, again, name]
            if article.is(DETERMINER | ARTICLE | EPITHET)
                && !(noun.is(SMALL | EPITHET) || name.is(SMALL))
                && again.is(ARTICLE | DETERMINER)
                && !again.is(INDEFINITE | PREPOSITION) =>
        {
            &said[..said.len() - 2]
        }
        [.., before, _] if before.is(PREPOSITION) => said,
        [.., last] if last.is(STRESSED) && !last.inverted && pronoun.key == "je" => {
            &said[..said.len() - 1]
        }
        _ => said,
    }
}

/// Whether the utterance can end where `lead` starts, and was not merely begun again.
fn is_finished(tokens: &[Token], utterance: &Progress, lead: &Lead, subject: usize) -> bool {
    let Some(last) = lead.start.checked_sub(1).map(|last| &tokens[last]) else {
        return false;
    };
    let said = &tokens[utterance.subject..lead.start];
    let again = tokens[subject..].iter().take(said.len());
    let is_repeated = said
        .iter()
        .map(|token| &token.key)
        .eq(again.map(|token| &token.key));
    let is_open = last.is(DANGLING) && !last.inverted || last.class == CLITIC;
    let is_quoted = last.is(REPORTING) && !lead.has_connector;
    let has_no_verb = lead.start == utterance.after_subject && !last.is(FINITE);
    !is_open && !has_no_verb && !is_quoted && (lead.has_connector || !is_repeated)
}
