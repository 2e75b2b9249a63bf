//! What schema 5 stored opens whole: `tests/schema-5`, in a folder and in a real PostgreSQL.

/// Makes two tests of each `fn NAME(old: Old)`.
macro_rules! on_both {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $name() {
                super::$name(super::Old::in_a_folder());
            })*
        }
        mod postgres {
            $(#[test]
            fn $name() {
                super::$name(super::Old::in_a_database());
            })*
        }
    };
}

mod books;
mod follow_up;
mod old;
mod restarts;
mod served;
mod tables;
