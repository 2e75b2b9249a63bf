//! One suite, run on SQLite in a folder, on a connection that a host opened, and on a real PostgreSQL.

/// Makes a test on a folder and one on PostgreSQL of each `async fn NAME(place: Place)`.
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

/// The same, and a third test on a connection.
macro_rules! on_all {
    ($($name:ident),* $(,)?) => {
        on_both!($($name),*);
        mod inline {
            $(#[tokio::test]
            async fn $name() {
                super::$name(crate::place::Place::connection()).await;
            })*
        }
    };
}

mod calendar;
mod copies;
mod follow;
mod ids;
mod logs;
mod media;
mod nodes;
mod opening;
mod place;
mod providers;
mod scrubbing;
mod shelves;
mod stories;
mod telling;
