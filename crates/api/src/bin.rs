//! Putting a table in the bin, and deleting for good what is there.

use store::{BinKind, Binned, Cause};
use story::{Code, TokenHash};

use crate::{Core, Problem};

impl Core {
    /// The token of its host by right.
    pub(crate) async fn host_of(&self, code: Code) -> Result<Option<TokenHash>, Problem> {
        let table = self.load(code).await?;
        Ok((table.room().owner).and_then(|host| table.room().token(host)))
    }

    /// Its host's shelf may bring it back, and so may the operator.
    pub(crate) async fn bin_table(
        &self,
        code: Code,
        host: Option<TokenHash>,
        cause: Cause,
    ) -> Result<(), Problem> {
        let keeper = match host {
            Some(token) => self.store.shelf_at(code, token).await?,
            None => None,
        };
        let (table, keeper) = (
            (BinKind::Table, vec![code.as_str().into()]),
            keeper.unwrap_or("".into()),
        );
        for code in (self
            .store
            .put_in_bin(table, &keeper, cause, self.platform.date()))
        .await?
        {
            self.hosting.evict(code).await?;
        }
        Ok(())
    }

    /// A deck, a book, a table or a shelf. A shelf stays in the bin until its children's erasure is finished.
    pub(crate) async fn delete_for_good(&self, binned: Binned) -> Result<(), Problem> {
        let Binned { thing, keeper, .. } = binned;
        match binned.kind {
            BinKind::Item => self.store.delete_item(&keeper, &thing.into()).await?,
            BinKind::Table => self.store.delete_table(thing.parse()?).await?,
            BinKind::Shelf => {
                match follow::erasure::everyone(&self.shelves, &*self.hosting, &keeper).await? {
                    None => self.store.delete_shelf(&keeper).await?,
                    Some(_) => return Err(platform::Overload::Busy.into()),
                }
            }
            BinKind::Record => {}
        }
        Ok(())
    }
}
