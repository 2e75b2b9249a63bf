//! Children who join a table once it is open. Their stories are filed like the others'.

use builder::Builder;
use platform::Fault;
use serde::Deserialize;
use store::FollowRow;
use story::{ChildId, Code};
use table::KindOf;
use ts_rs::TS;

use crate::erasure::{self, Copies, Erasure};
use crate::records::{Entry, NOT_THERE, Records, retried};
use crate::sitting::Sitting;
use crate::start::newcomer;
use crate::{Error, child};

/// The table may store a move of its own between being read and being written to.
const TRIES: usize = 10;

#[derive(Deserialize, TS)]
pub struct Latecomers {
    children: Vec<ChildId>,
}

/// One who is at the table already stays as they are.
pub async fn seat(
    records: &Records,
    (fabrique, host): (&KindOf<Builder>, &dyn Copies),
    code: &str,
    late: Latecomers,
) -> Result<(), Error> {
    let code: Code = code.parse().map_err(|_| NOT_THERE)?;
    sitting_at(records, code).await?;
    for member in child::members(records, &late.children).await? {
        // Listed before the table holds the name, so that no crash leaves one where a deletion would miss it.
        let is_new = retried(|| list(records, code, &member.0, true)).await?;
        let mut seated = Ok(());
        for _ in 0..TRIES {
            let seating = fabrique.intervene(code, |table, context| {
                Ok::<_, Error>(table.seat_followed(context, newcomer(&member))?)
            });
            seated = seating.await;
            host.evict(code).await?;
            if seated != Err(Fault::StorageFailed.into()) {
                break;
            }
        }
        if is_new && matches!(seated, Err(Error::Builder(_))) {
            retried(|| list(records, code, &member.0, false)).await?;
        }
        // An erasure that began meanwhile may have looked at the table too early.
        let erased = records.store().erased_among(vec![member.0.as_str().into()]);
        if !erased.await?.is_empty() {
            let (children, stories) = (vec![member.0], Vec::new());
            erasure::erase(records, host, Erasure { children, stories }).await?;
            return Err(NOT_THERE);
        }
        seated?;
    }
    Ok(())
}

/// Whether that changed anything.
async fn list(records: &Records, code: Code, child: &ChildId, sits: bool) -> Result<bool, Error> {
    let (row, mut sitting) = sitting_at(records, code).await?;
    if sitting.children.contains(child) == sits {
        return Ok(false);
    }
    sitting.children.retain(|other| other != child);
    sitting.children.extend(sits.then(|| child.clone()));
    records.save(vec![sitting.in_place_of(row)]).await?;
    Ok(true)
}

async fn sitting_at(records: &Records, code: Code) -> Result<(FollowRow, Sitting), Error> {
    let mut sittings = records.entries::<Sitting>().await?.into_iter().rev();
    (sittings.find(|(row, _)| row.parent == code.as_str())).ok_or(NOT_THERE)
}
