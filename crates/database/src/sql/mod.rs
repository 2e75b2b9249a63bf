//! One way to query both databases. Statements are written in the SQL that the two share, with `?`
//! or `?1` for values. So: `ON CONFLICT` and not `OR IGNORE`, and a sum is `CAST(… AS BIGINT)`.

mod sqlite;

use std::borrow::Cow;

use story::{ChildId, Code, ItemId, MediumId, PackId, PictureId, ShelfId, StoryId, TokenHash};

use crate::Error;

/// A connection, inside a transaction if it was given for writing.
pub enum Sql<'a> {
    Sqlite(&'a rusqlite::Connection),
    #[cfg(feature = "postgres")]
    Postgres(&'a dyn Remote),
}

/// A session with a database server.
#[cfg(feature = "postgres")]
pub trait Remote {
    fn execute(&self, statement: &str, values: &[Value<'_>]) -> Result<usize, Error>;
    fn each(&self, select: &str, values: &[Value<'_>], visit: Visit<'_>) -> Result<(), Error>;
}

/// A null has a type too, since PostgreSQL asks for it.
#[derive(Debug)]
pub enum Value<'a> {
    Integer(Option<i64>),
    Text(Option<Cow<'a, str>>),
    Blob(Option<&'a [u8]>),
}

/// The values of a statement: `values![id, 3]`.
#[macro_export]
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::ToValue::to_value(&$value)),*] };
}

impl Sql<'_> {
    /// Returns how many rows it changed.
    pub fn execute(&self, statement: &str, values: &[Value<'_>]) -> Result<usize, Error> {
        match self {
            Self::Sqlite(connection) => sqlite::execute(connection, statement, values),
            #[cfg(feature = "postgres")]
            Self::Postgres(session) => session.execute(statement, values),
        }
    }

    /// For a copy, which knows a table only by its name.
    #[cfg(feature = "folder")]
    pub(crate) fn insert_row(&self, table: &str, row: &[Value<'_>]) -> Result<(), Error> {
        let marks = vec!["?"; row.len()].join(", ");
        self.execute(&format!("INSERT INTO {table} VALUES ({marks})"), row)
            .map(drop)
    }

    /// `T` is one column, or a tuple of them.
    pub fn rows<T: FromRow>(&self, select: &str, values: &[Value<'_>]) -> Result<Vec<T>, Error> {
        let mut rows = Vec::new();
        self.each(select, values, &mut |row| {
            rows.push(T::from_row(row).ok_or(Error::Damaged)?);
            Ok(())
        })?;
        Ok(rows)
    }

    /// For a statement that finds one row at most.
    pub fn row<T: FromRow>(&self, select: &str, values: &[Value<'_>]) -> Result<Option<T>, Error> {
        Ok(self.rows(select, values)?.pop())
    }

    pub fn exists(&self, select: &str, values: &[Value<'_>]) -> Result<bool, Error> {
        let select = format!("SELECT 1 WHERE EXISTS ({select})");
        Ok(self.row::<i64>(&select, values)?.is_some())
    }

    /// The ids of a table's rows that can still be read, and how many cannot. `condition` is on the
    /// columns of one index, which lies apart from a damaged page of the table.
    pub fn readable_ids(
        &self,
        table: &str,
        condition: &str,
        values: &[Value<'_>],
    ) -> Result<(Vec<String>, usize), Error> {
        let select = |column| format!("SELECT {column} FROM {table} WHERE {condition}");
        match (self.rows(&select("id"), values), self) {
            (Err(Error::Damaged), Self::Sqlite(_)) => {}
            (ids, _) => return Ok((ids?, 0)),
        }
        let (mut ids, mut damaged) = (Vec::new(), 0);
        for row in self.rows::<i64>(&select("rowid"), values)? {
            match self.row(
                &format!("SELECT id FROM {table} WHERE rowid = ?"),
                values![row],
            ) {
                Err(Error::Damaged) => damaged += 1,
                id => ids.extend(id?),
            }
        }
        Ok((ids, damaged))
    }

    /// Visits rows as they come, so that a whole table need not fit in memory.
    pub fn each(&self, select: &str, values: &[Value<'_>], visit: Visit<'_>) -> Result<(), Error> {
        match self {
            Self::Sqlite(connection) => sqlite::each(connection, select, values, visit),
            #[cfg(feature = "postgres")]
            Self::Postgres(session) => session.each(select, values, visit),
        }
    }
}

pub type Visit<'a> = &'a mut dyn FnMut(&[Value<'_>]) -> Result<(), Error>;

pub trait ToValue {
    const NULL: Value<'static>;
    fn to_value(&self) -> Value<'_>;
}

impl ToValue for str {
    const NULL: Value<'static> = Value::Text(None);

    /// PostgreSQL refuses a NUL, which a visitor can put in an address or a search.
    fn to_value(&self) -> Value<'_> {
        Value::Text(Some(match self.contains('\0') {
            true => self.replace('\0', "\u{fffd}").into(),
            false => self.into(),
        }))
    }
}

impl ToValue for String {
    const NULL: Value<'static> = Value::Text(None);

    fn to_value(&self) -> Value<'_> {
        self.as_str().to_value()
    }
}

impl ToValue for Vec<u8> {
    const NULL: Value<'static> = Value::Blob(None);

    fn to_value(&self) -> Value<'_> {
        Value::Blob(Some(self))
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    const NULL: Value<'static> = T::NULL;

    fn to_value(&self) -> Value<'_> {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Option<T> {
    const NULL: Value<'static> = T::NULL;

    fn to_value(&self) -> Value<'_> {
        self.as_ref().map_or(T::NULL, T::to_value)
    }
}

pub trait FromValue: Sized {
    fn from_value(value: &Value<'_>) -> Option<Self>;
}

impl FromValue for String {
    fn from_value(value: &Value<'_>) -> Option<Self> {
        match value {
            Value::Text(text) => text.as_deref().map(Self::from),
            _ => None,
        }
    }
}

impl FromValue for Vec<u8> {
    fn from_value(value: &Value<'_>) -> Option<Self> {
        match value {
            Value::Blob(bytes) => bytes.map(Self::from),
            _ => None,
        }
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value<'_>) -> Option<Self> {
        match value {
            Value::Integer(None) | Value::Text(None) | Value::Blob(None) => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl ToValue for $type {
            const NULL: Value<'static> = Value::Integer(None);

            fn to_value(&self) -> Value<'_> {
                Value::Integer(Some(i64::try_from(*self).unwrap_or(i64::MAX)))
            }
        }

        impl FromValue for $type {
            fn from_value(value: &Value<'_>) -> Option<Self> {
                match value {
                    Value::Integer(number) => Self::try_from((*number)?).ok(),
                    _ => None,
                }
            }
        }
    )*};
}
integers!(i64, u32, u64, usize);

macro_rules! ids {
    ($($type:ty),*) => {$(
        impl ToValue for $type {
            const NULL: Value<'static> = Value::Text(None);

            fn to_value(&self) -> Value<'_> {
                self.as_str().to_value()
            }
        }

        impl FromValue for $type {
            fn from_value(value: &Value<'_>) -> Option<Self> {
                String::from_value(value).map(Self::from)
            }
        }
    )*};
}
ids!(
    ChildId, ItemId, MediumId, PackId, PictureId, ShelfId, StoryId
);

impl ToValue for Code {
    const NULL: Value<'static> = Value::Text(None);

    fn to_value(&self) -> Value<'_> {
        self.as_str().to_value()
    }
}

impl FromValue for Code {
    fn from_value(value: &Value<'_>) -> Option<Self> {
        String::from_value(value)?.parse().ok()
    }
}

impl ToValue for TokenHash {
    const NULL: Value<'static> = Value::Text(None);

    fn to_value(&self) -> Value<'_> {
        Value::Text(Some(self.hex().into()))
    }
}

pub trait FromRow: Sized {
    fn from_row(row: &[Value<'_>]) -> Option<Self>;
}

impl<T: FromValue> FromRow for T {
    fn from_row(row: &[Value<'_>]) -> Option<Self> {
        T::from_value(row.first()?)
    }
}

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident, $($rest:ident),+) => {
        impl<$first: FromValue, $($rest: FromValue),+> FromRow for ($first, $($rest),+) {
            fn from_row(row: &[Value<'_>]) -> Option<Self> {
                let mut row = row.iter();
                Some(($first::from_value(row.next()?)?, $($rest::from_value(row.next()?)?),+))
            }
        }
        tuples!($($rest),+);
    };
}
tuples!(A, B, C, D, E, F, G, H, I, J, K);
