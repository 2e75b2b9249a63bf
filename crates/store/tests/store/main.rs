//! One suite, run on SQLite and on a real PostgreSQL.

/// Makes two tests of each `async fn NAME(place: Place)` that it is given.
macro_rules! on_both {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $name() {
                super::$name(crate::place::Place::folder()).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            async fn $name() {
                super::$name(crate::place::Place::database()).await;
            })*
        }
    };
}

mod copies;
mod follow;
mod logs;
mod nodes;
mod opening;
mod place;
mod shelves;
