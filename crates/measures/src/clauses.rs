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
    (first + 1..=first + nouns).find(|&length| verb_at(length))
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
        let back = |from: usize, wanted: &dyn Fn(&Token) -> bool| {
            from - tokens[floor..from]
                .iter()
                .rev()
                .take_while(|token| wanted(token))
                .count()
        };
        let connected = |from: usize| back(from, &|token| token.is(CONNECTOR));
        let is_object = subject > 1 && tokens[subject - 2].is(PREPOSITION)
            || subject > 0 && tokens[subject - 1].inverted;
        // "Moi je", but not "avec moi | je". English has no such turn: "he saw me | I ran".
        let doubled = back(subject, &|token| {
            !is_object && token.is(STRESSED) && tokens[subject].key != "i"
        });
        let doubled = if connected(doubled) < doubled || tokens[subject].key == "je" {
            doubled
        } else {
            subject
        };
        let mut start = connected(doubled);
        if start == doubled {
            // A place, a time or the subject's own name may stand between: "et le loup il".
            let aside = back(doubled, &|token| {
                !token.is(CONNECTOR | SUBORDINATOR | FRONTED | SUBJECT)
                    && (!token.is(VERB) || token.is(NOUN))
            });
            let is_led = aside > floor && tokens[aside - 1].is(CONNECTOR | SUBORDINATOR | FRONTED);
            // "Un chat et un chien | il".
            let is_list = is_led
                && tokens[aside - 1].is(AND)
                && tokens[aside].is(INDEFINITE | NUMBER | EPITHET);
            let is_phrase = tokens[aside].is(DETERMINER | ARTICLE | PREPOSITION | STRESSED)
                || tokens[aside].capital;
            if is_led
                && is_phrase
                && !is_list
                && doubled - aside <= LONGEST_LEAD
                && tokens[subject].is(SUBJECT | PRONOUN)
            {
                start = connected(aside);
            }
        }
        let linked = back(start, &|token| token.is(SUBORDINATOR | FRONTED));
        let is_subordinate = linked < start;
        if is_subordinate {
            start = connected(linked);
        }
        let has_connector = tokens[start].is(CONNECTOR);
        Self {
            start,
            is_subordinate,
            has_connector,
            // "Et quand il…" starts anew, and "… quand il" goes on.
            may_cut: !is_subordinate || (has_connector && tokens[linked].is(FRONTED)),
        }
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
    !is_open && !is_quoted && (lead.has_connector || !is_repeated)
}
