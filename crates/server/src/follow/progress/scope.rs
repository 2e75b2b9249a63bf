//! Which of a child's stories are pooled or exported.

use std::collections::HashSet;

use language::Lang;
use serde::Deserialize;

use crate::follow::follower::Follower;
use crate::follow::roll::NOT_THERE;
use crate::follow::story::{Filed, FiledStory};
use crate::problem::{Problem, require};

/// Up to this many stories are read one by one, and the others are left unread.
const FEW: usize = 20;

/// With nothing set, all of them.
#[derive(Deserialize)]
pub(super) struct Scope {
    told_in: Option<Lang>,
    /// The id of the first.
    from: Option<String>,
    /// The id of the last.
    to: Option<String>,
}

impl Scope {
    /// Oldest first.
    pub async fn stories(
        &self,
        follower: &Follower,
        child: &str,
    ) -> Result<Vec<Filed<FiledStory>>, Problem> {
        let mut all = follower.summaries(child).await?;
        all.retain(|filed| self.told_in.is_none_or(|lang| lang == filed.story.lang));
        let position = |id: &String| {
            all.iter()
                .position(|filed| filed.id == *id)
                .ok_or(NOT_THERE)
        };
        let first = self.from.as_ref().map_or(Ok(0), position)?;
        let end = self
            .to
            .as_ref()
            .map_or(Ok(all.len()), |id| position(id).map(|last| last + 1))?;
        require(
            first < end || all.is_empty(),
            Problem::malformed("`from` comes after `to`"),
        )?;
        let chosen = &all[first..end];
        if chosen.len() > FEW {
            let ids: HashSet<&str> = chosen.iter().map(|filed| &*filed.id).collect();
            let mut stories = follower.stories(child).await?;
            stories.retain(|filed| ids.contains(&*filed.id));
            return Ok(stories);
        }
        let mut stories = Vec::new();
        for filed in chosen {
            stories.push(follower.story(&filed.id).await?);
        }
        Ok(stories)
    }
}
