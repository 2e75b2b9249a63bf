//! Who may hear, add and take out a story's voices and drawings.

use std::sync::Arc;

use platform::Weight;
use room::{DeviceId, Sight};
use rules::Seat;
use serde::Serialize;
use shelf::Owner;
use store::Maker;
use story::{Code, Medium, MediumId, MediumKind, ShelfId, StoryId, TokenHash, require};
use table::AnyTable;
use ts_rs::TS;

use crate::problem::MediaRefusal::{NoSuchMedium, NoSuchStory, NotAllowed};
use crate::{Core, Problem};

#[derive(Serialize, TS)]
pub(crate) struct ListedMedium {
    #[serde(flatten)]
    pub medium: Medium,
    /// By whoever asked.
    pub removable: bool,
}

/// A story's media, as one device has them.
pub(crate) struct Album {
    pub story: StoryId,
    pub media: Vec<ListedMedium>,
    asker: Asker,
}

enum Asker {
    /// The table is as its log has it, so any node can answer.
    AtTable(Code, Box<dyn AnyTable>, DeviceId),
    Shelf(ShelfId),
}

impl Album {
    /// A device that is no longer let in has only what it may take out.
    pub async fn at_table(
        core: &Arc<Core>,
        (code, token): (Code, TokenHash),
        story: StoryId,
    ) -> Result<Self, Problem> {
        let loader = core.clone();
        let loading = async move || loader.load(code).await;
        let table = core.platform.aside(Weight::Light, loading).await??;
        let device = table.room().device(token).ok_or(NotAllowed)?;
        require(core.store.is_told_at(&story, code).await?, NoSuchStory)?;
        let kept = core.store.media_kept_by(&story, token.hex()).await?;
        let list = |medium: Medium| {
            let removable = kept.contains(&medium.id)
                || table.room().is_host(Some(device))
                || (medium.seat).is_some_and(|seat| table.speaks_for(device, seat));
            let is_heard = removable || table.sight(device) == Sight::Everything;
            is_heard.then_some(ListedMedium { medium, removable })
        };
        let media = core.store.media_of(&story, None).await?;
        Ok(Self {
            story,
            media: media.into_iter().filter_map(list).collect(),
            asker: Asker::AtTable(code, table, device),
        })
    }

    /// Whoever follows a child may take out anything of theirs.
    pub async fn on_shelf(owner: &Owner, story: StoryId) -> Result<Self, Problem> {
        let (store, shelf) = (owner.store(), &owner.shelf.id);
        let holding = store.holding(shelf, &story).await?;
        require(holding.in_a_book || holding.followed, NoSuchStory)?;
        let follows = match follow::lock::require_unlocked(owner).await {
            Err(locked) if !holding.in_a_book => return Err(locked.into()),
            unlocked => holding.followed && unlocked.is_ok(),
        };
        let kept = store.media_kept_by(&story, shelf.as_str().into()).await?;
        let list = |medium: Medium| ListedMedium {
            removable: follows || kept.contains(&medium.id),
            medium,
        };
        let media = store.media_of(&story, Some(shelf)).await?;
        Ok(Self {
            story,
            media: media.into_iter().map(list).collect(),
            asker: Asker::Shelf(shelf.clone()),
        })
    }

    pub fn find(&self, id: &MediumId) -> Result<&ListedMedium, Problem> {
        let found = self.media.iter().find(|listed| listed.medium.id == *id);
        Ok(found.ok_or(NoSuchMedium)?)
    }

    /// Refused unless this device may add that.
    pub fn maker(&self, kind: MediumKind, seat: Option<Seat>) -> Result<Maker, Problem> {
        let (code, table, device) = match &self.asker {
            Asker::Shelf(shelf) => return Ok(Maker::Shelf(shelf.clone())),
            Asker::AtTable(code, table, device) => (*code, table, *device),
        };
        require(table.may_add_to(device, &self.story, seat), NotAllowed)?;
        require(
            kind == MediumKind::Drawing || table.may_record(device),
            NotAllowed,
        )?;
        let room = table.room();
        let teller = seat.and_then(|seat| Some(room.sitter(seat).ok()?.device));
        let keepers = teller.into_iter().chain([device]);
        Ok(Maker::Table {
            code,
            host: room.owner.and_then(|host| room.token(host)),
            keepers: keepers.filter_map(|device| room.token(device)).collect(),
        })
    }
}
