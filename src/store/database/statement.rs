//! An SQL statement with its arguments. Values are always bound as arguments, and never written into the SQL text.

use std::borrow::Cow;

use itertools::Itertools;

use crate::game::{ChannelId, Day, GameId, PlayerId, ServerId};

/// The most rows in one `INSERT`. This keeps a statement within both databases' limits on the number of arguments, even
/// after it is merged with others.
const ROWS_PER_INSERT: usize = 400;

#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) text: Cow<'static, str>,
    pub(super) arguments: Vec<Argument>,
}

/// A value that is bound to a statement. A null also has a type, because Postgres needs to know it.
#[derive(Clone, Debug)]
pub enum Argument {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl Statement {
    pub(in crate::store) fn new(text: impl Into<Cow<'static, str>>, arguments: Vec<Argument>) -> Self {
        Self { text: text.into(), arguments }
    }

    /// Builds as many statements as are needed to insert `rows`. Their placeholders replace `{rows}` in `text`.
    pub(in crate::store) fn insert(text: &str, rows: impl IntoIterator<Item = Vec<Argument>>) -> Vec<Self> {
        let insert = |rows: Vec<Vec<Argument>>| {
            let mut numbers = 1..;
            let mut tuples =
                rows.iter().map(|row| format!("(${})", numbers.by_ref().take(row.len()).join(", $")));
            Self::new(text.replace("{rows}", &tuples.join(", ")), rows.into_iter().flatten().collect())
        };
        rows.into_iter().chunks(ROWS_PER_INSERT).into_iter().map(|rows| insert(rows.collect())).collect()
    }

    /// Binds more arguments, whose placeholders replace `{list}` in the text. An empty list matches nothing.
    pub(in crate::store) fn with_list(mut self, items: impl IntoIterator<Item: Into<Argument>>) -> Self {
        let first = self.arguments.len() + 1;
        self.arguments.extend(items.into_iter().map(Into::into));
        let list = (first..=self.arguments.len()).map(|nth| format!("${nth}")).join(", ");
        Self::new(
            self.text.replacen("{list}", if list.is_empty() { "NULL" } else { &list }, 1),
            self.arguments,
        )
    }

    pub(in crate::store) fn argument_count(&self) -> usize {
        self.arguments.len()
    }

    /// Splits writes into as few groups as possible, each of which Postgres can run as one statement.
    ///
    /// The parts of one statement cannot see each other's changes. So a second write to the same table starts a new
    /// group, and the caller must not pass a write that reads a table which an earlier write changes.
    pub(super) fn group(writes: Vec<Self>) -> Vec<Vec<Self>> {
        let mut groups: Vec<Vec<Self>> = Vec::new();
        for write in writes {
            match groups.last_mut().filter(|group| group.iter().all(|other| other.table() != write.table())) {
                Some(group) => group.push(write),
                None => groups.push(vec![write]),
            }
        }
        groups
    }

    /// Joins writes into one statement, with the first write as its main part and the others as `WITH` parts. Postgres
    /// runs the main part before any `WITH` part that it does not refer to, so the first write still runs first.
    pub(super) fn join(writes: Vec<Self>) -> Self {
        let (mut texts, arguments) = Self::renumber(writes);
        let others =
            texts[1..].iter().zip(1..).map(|(text, nth)| format!("write{nth} AS ({text})")).join(", ");
        Self::new(
            if others.is_empty() { texts.remove(0) } else { format!("WITH {others} {}", texts[0]) },
            arguments,
        )
    }

    /// Joins statements into one script for SQLite.
    pub(super) fn script(statements: impl IntoIterator<Item = Self>) -> Self {
        let (texts, arguments) = Self::renumber(statements);
        Self::new(texts.join("; "), arguments)
    }

    /// Returns the SQL of each write and one list of all their arguments. The placeholders are renumbered to match.
    pub(super) fn renumber(writes: impl IntoIterator<Item = Self>) -> (Vec<String>, Vec<Argument>) {
        let (mut texts, mut arguments) = (Vec::new(), Vec::new());
        for write in writes {
            texts.push(write.numbered_after(arguments.len()));
            arguments.extend(write.arguments);
        }
        (texts, arguments)
    }

    pub(super) fn table(&self) -> Option<&str> {
        self.text.split_whitespace().nth(if self.text.starts_with("UPDATE") { 1 } else { 2 })
    }

    fn numbered_after(&self, before: usize) -> String {
        let shifted = |part: &str| {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            match part[..part.len() - rest.len()].parse::<usize>() {
                Ok(number) => format!("{}{rest}", number + before),
                Err(_) => part.to_owned(),
            }
        };
        self.text.split('$').map(shifted).join("$")
    }
}

macro_rules! arguments {
    ($variant:ident: $($from:ty),*) => {$(
        impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                Self::$variant(Some(value.into()))
            }
        }

        impl From<Option<$from>> for Argument {
            fn from(value: Option<$from>) -> Self {
                Self::$variant(value.map(Into::into))
            }
        }
    )*};
}

arguments!(Integer: i64, u8, u16, u32, bool, GameId, ServerId, ChannelId, PlayerId);
arguments!(Text: String, &str);

impl From<Day> for Argument {
    fn from(day: Day) -> Self {
        day.0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_merge_until_a_table_comes_up_again() {
        let mut writes = vec![sql!("UPDATE a SET x = $2 WHERE y = $1", 1_i64, "$1")];
        writes.extend(Statement::insert(
            "INSERT INTO b VALUES {rows}",
            [row![2_i64, true], row![3_i64, false]],
        ));
        writes.push(sql!("DELETE FROM a WHERE y = $1", 4_i64));
        let merged = Statement::group(writes).into_iter().map(Statement::join).collect_vec();
        assert_eq!(
            merged.iter().map(|statement| (&*statement.text, statement.arguments.len())).collect_vec(),
            [
                (
                    "WITH write1 AS (INSERT INTO b VALUES ($3, $4), ($5, $6)) UPDATE a SET x = $2 WHERE y = $1",
                    6
                ),
                ("DELETE FROM a WHERE y = $1", 1)
            ]
        );
    }
}
