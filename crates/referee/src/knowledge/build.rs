//! Compiles the files. Every head word is declared before any phrase is compiled, so that a word
//! inside a phrase takes the forms that it is known to have, whatever the order of the lines.

use rustc_hash::FxHashMap;

use super::{Concept, ConceptId, Knowledge, Term};
use crate::pattern::Pattern;
use crate::source::{self, Relation, items, lines};
use crate::syntax::{Draft, Groups};
use crate::vocabulary::{Lemma, Vocabulary, spell};
use crate::{Family, Grade, class};
use language::inflection::Part;
use language::{Lang, sort_key};

#[derive(Default)]
struct Builder {
    lang: Lang,
    knowledge: Knowledge,
    ids: FxHashMap<String, ConceptId>,
    drafts: Vec<(ConceptId, Relation, Draft)>,
    /// A concept, and the name of another that it lists as a term.
    inclusions: Vec<(ConceptId, Relation, String)>,
}

pub(super) fn build(lang: Lang) -> Result<Knowledge, String> {
    let files = source::files(lang);
    let mut builder = Builder {
        lang,
        ..Builder::default()
    };
    builder.knowledge.vocabulary = grammar(files.grammar, lang)?;
    for (family, file) in files.concepts {
        lines(file).try_for_each(|line| builder.read(line, family))?;
    }
    builder.link()?;
    let groups = builder.declare();
    let mut known = builder.knowledge;
    for (concept, relation, draft) in builder.drafts {
        let pattern = draft.compile(&mut known.vocabulary, &groups)?;
        known.terms.push(Term {
            concept,
            relation,
            pattern,
        });
    }
    for (_, phrase) in lines(files.set_phrases).flat_map(items) {
        let draft = Draft::new(phrase, None, &known.vocabulary, lang);
        known
            .set_phrases
            .push(draft.compile(&mut known.vocabulary, &groups)?);
    }
    known.vocabulary.allow_missing_accents();
    known.terms_by_head = by_head(
        known.terms.iter().map(|term| &term.pattern),
        &known.vocabulary,
    );
    known.set_phrases_by_head = by_head(known.set_phrases.iter(), &known.vocabulary);
    Ok(known)
}

fn grammar(file: &str, lang: Lang) -> Result<Vocabulary, String> {
    let mut vocabulary = Vocabulary::new(lang);
    for line in lines(file) {
        if let Some((word, spellings)) = line.split_once(" = ") {
            items(spellings).for_each(|(_, spelling)| vocabulary.alias(word, spelling));
            continue;
        }
        let (name, list) = line.split_once(':').ok_or(line)?;
        let classes = class::named(name).ok_or(line)?;
        for (part, word) in items(list) {
            vocabulary.declare(&spell(word), part, classes);
        }
    }
    Ok(vocabulary)
}

impl Builder {
    fn read(&mut self, line: &str, family: Option<Family>) -> Result<(), String> {
        let known = &mut self.knowledge;
        if let Some(names) = line.strip_prefix("= ") {
            let id = known.concepts.len();
            let bears_on = vec![(id, Grade::Sure)];
            known.concepts.push(Concept {
                family,
                thorough: false,
                bears_on,
            });
            for name in names.split(", ").filter(|_| family.is_some()) {
                let key = sort_key(name, self.lang);
                known.names.entry(key).or_default().push(id);
            }
            let first = names.split(", ").next().unwrap_or(names);
            return match self.ids.insert(spell(first).replace(' ', "-"), id) {
                Some(_) => Err(format!("{first} is defined twice")),
                None => Ok(()),
            };
        }
        let (name, list) = line.split_once(':').ok_or(line)?;
        let relation = Relation::named(name).ok_or(line)?;
        let id = known.concepts.len().checked_sub(1).ok_or(line)?;
        known.concepts[id].thorough |= relation == Relation::Near;
        for (part, term) in items(list) {
            match term
                .strip_prefix('@')
                .filter(|name| !name.contains([' ', '|']))
            {
                Some(name) => self.inclusions.push((id, relation, spell(name))),
                None => {
                    let part = part.or(Some(Part::Noun));
                    let draft = Draft::new(term, part, &known.vocabulary, self.lang);
                    self.drafts.push((id, relation, draft));
                }
            }
        }
        Ok(())
    }

    /// A sort of a sort is a sort. Weaker links do not chain: doubt would pile up.
    fn link(&mut self) -> Result<(), String> {
        let mut parents = vec![Vec::new(); self.knowledge.concepts.len()];
        for (parent, relation, name) in &self.inclusions {
            let child = self.ids.get(name).ok_or(format!("@{name}"))?;
            parents[*child].push((*parent, relation.grade()));
        }
        for concept in &mut self.knowledge.concepts {
            let mut next = 0;
            while let Some(&(id, grade)) = concept.bears_on.get(next) {
                next += 1;
                for &(parent, link) in &parents[id] {
                    let step = (parent, grade.min(link));
                    let chains = grade.max(link) == Grade::Sure && grade > Grade::Near;
                    let is_new = !concept
                        .bears_on
                        .iter()
                        .any(|b| b.0 == parent && b.1 >= step.1);
                    if chains && is_new {
                        concept.bears_on.push(step);
                    }
                }
            }
        }
        Ok(())
    }

    fn declare(&mut self) -> Groups {
        let known = &mut self.knowledge;
        let mut words: Vec<Vec<Lemma>> = vec![Vec::new(); known.concepts.len()];
        for (concept, relation, draft) in &self.drafts {
            let lemmas = draft.declare(&mut known.vocabulary);
            for &(wider, grade) in &known.concepts[*concept].bears_on {
                if grade.min(relation.grade()) == Grade::Sure {
                    words[wider].extend(&lemmas);
                }
            }
        }
        let ids = self.ids.drain();
        ids.map(|(name, id)| (name, std::mem::take(&mut words[id])))
            .collect()
    }
}

fn by_head<'a>(
    patterns: impl Iterator<Item = &'a Pattern>,
    vocabulary: &Vocabulary,
) -> Vec<Vec<usize>> {
    let mut index = vec![Vec::new(); vocabulary.lemma_count()];
    for (position, pattern) in patterns.enumerate() {
        for &lemma in &pattern.head {
            index[lemma as usize].push(position);
        }
    }
    index
}
