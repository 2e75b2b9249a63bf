//! From some children and a lesson to their tables, in one request.

use language::Lang;
use platform::Weight;
use serde::Deserialize;
use ts_rs::TS;

use builder::{Builder, Events, Newcomer, Plan, Settings};
use shelf::Owner;
use shelf::classes::{self, Tables};
use story::{BadInput, CardName, ChildId, Code, ItemId, TokenHash, require};
use table::{Kind, KindOf};

use crate::child::{self, Child};
use crate::erasure::{self, Copies, Erasure};
use crate::lesson::{Lesson, LessonId};
use crate::records::{NOT_THERE, Records};
use crate::sitting::Sitting;
use crate::{Error, filed, plans};

/// A card has been had lately if it was in one of a child's last so many stories.
const LATELY: usize = 3;
/// More children than a table seats are shared among tables of this many at most.
const IN_A_CLASS: usize = 5;

#[derive(Deserialize, TS)]
#[ts(rename = "FollowGame")]
pub struct NewGame {
    children: Vec<ChildId>,
    lesson: Option<LessonId>,
    lang: Lang,
    /// The adult's, at each table.
    token: String,
    /// Without it, more children than a table seats are shared out in their order.
    #[ts(optional)]
    class: Option<InGroups>,
}

/// How the children play as a class, which is then listed on the shelf.
#[derive(Deserialize, TS)]
#[ts(rename = "FollowClass")]
struct InGroups {
    /// What the class is known by from one day to the next: its group's id.
    group: String,
    title: String,
    /// How many of the children, in their order, sit at each table.
    sizes: Vec<usize>,
    /// Whether the tables that the class has may be given up.
    replace: bool,
}

/// Tables that are ready to be opened.
pub struct Prepared {
    lang: Lang,
    adult: TokenHash,
    tables: Vec<(Vec<Events>, Sitting)>,
    class: Option<ItemId>,
}

/// One table is dealt at once. Several wait in their lobbies for their tablets.
pub async fn prepare(
    records: &Records,
    owner: &Owner,
    fabrique: &KindOf<Builder>,
    request: NewGame,
) -> Result<Prepared, Error> {
    let adult = TokenHash::of(&request.token)?;
    let children = child::members(records, &request.children).await?;
    let lesson = match &request.lesson {
        Some(id) => plans::find(records, id, request.lang).await?,
        None => Lesson::usual(),
    };
    let settings = settings(owner, &lesson, request.lang).await?;
    let teaching = lesson.teaching.teaching(records, request.lang).await?;
    let sizes = match &request.class {
        Some(class) => class.sizes_for(children.len())?,
        None => table_sizes(children.len()),
    };
    let (mut children, mut tables) = (children.into_iter(), Vec::new());
    for size in &sizes {
        let seated: Vec<_> = children.by_ref().take(*size).collect();
        let plan = Plan {
            settings: settings.clone(),
            chosen: lesson.cards.clone(),
            recent: match lesson.fresh_cards {
                true => Some(recent_cards(records, &seated).await?),
                false => None,
            },
            youngest: (0..seated.len()).rev().max_by_key(|&at| seated[at].1.born),
            children: seated.iter().map(newcomer).collect(),
            deal: sizes.len() == 1,
            teaching: teaching.clone(),
        };
        let sitting = Sitting {
            children: seated.into_iter().map(|(id, _)| id).collect(),
            lesson: request.lesson.as_ref().map(|_| lesson.title.clone()),
            lesson_id: request.lesson.clone(),
            targets: lesson.targets_with(teaching.model.as_ref()),
        };
        tables.push((plan.moves(&fabrique.around.services).await?, sitting));
    }
    let class = match &request.class {
        Some(class) if sizes.len() > 1 => {
            Some(classes::of_group(owner, &class.group, &class.title, class.replace).await?)
        }
        _ => None,
    };
    Ok(Prepared {
        class,
        lang: request.lang,
        adult,
        tables,
    })
}

impl InGroups {
    fn sizes_for(&self, children: usize) -> Result<Vec<usize>, BadInput> {
        let fits = (1..=classes::MOST_GROUPS).contains(&self.sizes.len())
            && self.sizes.iter().all(|size| (1..=children).contains(size))
            && self.sizes.iter().sum::<usize>() == children;
        require(
            fits,
            BadInput::malformed("the sizes do not share the children out"),
        )?;
        Ok(self.sizes.clone())
    }
}

impl Prepared {
    pub fn tables(&self) -> usize {
        self.tables.len()
    }

    pub async fn open(
        self,
        records: &Records,
        owner: &Owner,
        fabrique: &KindOf<Builder>,
        host: &dyn Copies,
    ) -> Result<Vec<Code>, Error> {
        let seated = self
            .tables
            .iter()
            .flat_map(|(_, sitting)| &sitting.children);
        let seated = seated.map(|id| id.as_str().into()).collect();
        let codes = self.furnish(records, owner, fabrique).await;
        // An erasure that began meanwhile may have looked for these tables too early.
        let erased = records.store().erased_among(seated).await?;
        if erased.is_empty() {
            return codes;
        }
        let (children, stories) = (erased.into_iter().map(Into::into).collect(), Vec::new());
        erasure::erase(records, host, Erasure { children, stories }).await?;
        Err(NOT_THERE)
    }

    async fn furnish(
        self,
        records: &Records,
        owner: &Owner,
        fabrique: &KindOf<Builder>,
    ) -> Result<Vec<Code>, Error> {
        let mut codes = Vec::new();
        for (moves, sitting) in self.tables {
            let code = fabrique.open(self.lang, Some(self.adult)).await?;
            // Listed before it holds a name, so that no crash leaves one where a deletion would miss it.
            sitting.list(records, code).await?;
            shelf::keeping::attend(owner, (code, self.adult)).await?;
            fabrique.furnish(code, moves).await?;
            codes.push(code);
        }
        if let Some(class) = &self.class {
            let tables = Tables::new(owner, codes.iter().map(|&code| (code, self.adult)));
            classes::set_tables(owner, class, tables).await?;
        }
        Ok(codes)
    }
}

pub(crate) fn newcomer((id, child): &(ChildId, Child)) -> Newcomer {
    Newcomer {
        child: Some(id.clone()),
        name: child.name.clone(),
        animal: child.picture.clone(),
        pointing: child.pointing,
    }
}

fn table_sizes(children: usize) -> Vec<usize> {
    let tables = match children <= builder_rules::MAX_BOARDS {
        true => 1,
        false => children.div_ceil(IN_A_CLASS),
    };
    let size = |table| children / tables + usize::from(table < children % tables);
    (0..tables).map(size).collect()
}

/// A deck that has been deleted since the lesson was saved is left out.
async fn settings(owner: &Owner, lesson: &Lesson, lang: Lang) -> Result<Settings, Error> {
    let mut settings = lesson.settings(lang);
    for id in &lesson.decks {
        let (freezer, id) = (owner.clone(), id.clone());
        let freeze = async move || shelf::editing::freeze(&freezer, id).await;
        match owner.shelves.platform.aside(Weight::Brief, freeze).await? {
            Err(shelf::Error::Refused(shelf::Refusal::NoSuchItem)) => {}
            deck => settings.own.push(deck?),
        }
    }
    Ok(settings)
}

/// Those of everyone's last story first.
async fn recent_cards(
    records: &Records,
    children: &[(ChildId, Child)],
) -> Result<Vec<CardName>, Error> {
    let mut recent = Vec::new();
    for (id, _) in children {
        let stories = filed::summaries(records, id).await?.into_iter().rev();
        recent.extend(stories.take(LATELY).enumerate());
    }
    recent.sort_by_key(|(age, _)| *age);
    let cards = recent.into_iter().flat_map(|(_, filed)| filed.story.cards);
    Ok(cards.collect())
}
