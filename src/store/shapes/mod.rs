//! The JSON that is stored. These types are apart from the rules' own, so that the rules can change freely.
//!
//! A released shape may gain a field with `#[serde(default)]`. Anything more is a new version, with an upgrade.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, de::DeserializeOwned};

use crate::{game, puzzle};

/// Declares stored types, each with the fields or variants of the type that it stores, and converts between them.
macro_rules! shapes {
    () => {};
    (
        $(#[$attribute:meta])*
        struct $name:ident: $live:path { $($(#[$field_attribute:meta])* $field:ident: $shape:ty),* $(,)? }
        $($rest:tt)*
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$attribute])*
        pub struct $name { $($(#[$field_attribute])* pub $field: $shape),* }

        impl Shape<$live> for $name {
            fn store(live: &$live) -> Self {
                Self { $($field: Shape::store(&live.$field)),* }
            }

            fn load(self) -> $live {
                type Live = $live;
                Live { $($field: self.$field.load()),* }
            }
        }

        shapes!($($rest)*);
    };
    (
        enum $name:ident: $live:path {
            $($variant:ident $(($($part:ident: $part_shape:ty),*))?
                $({ $($(#[$field_attribute:meta])* $field:ident: $shape:ty),* $(,)? })?),* $(,)?
        }
        $($rest:tt)*
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name { $($variant $(($($part_shape),*))? $({ $($(#[$field_attribute])* $field: $shape),* })?),* }

        impl Shape<$live> for $name {
            fn store(live: &$live) -> Self {
                type Live = $live;
                match live {$(
                    Live::$variant $(($($part),*))? $({ $($field),* })? =>
                        Self::$variant $(($(Shape::store($part)),*))? $({ $($field: Shape::store($field)),* })?
                ),*}
            }

            fn load(self) -> $live {
                type Live = $live;
                match self {$(
                    Self::$variant $(($($part),*))? $({ $($field),* })? =>
                        Live::$variant $(($($part.load()),*))? $({ $($field: $field.load()),* })?
                ),*}
            }
        }

        shapes!($($rest)*);
    };
}

/// The default of a newer field that older data had switched on.
fn on() -> bool {
    true
}

fn when_full() -> v2::Starts {
    v2::Starts::WhenFull
}

fn by_vote() -> v2::EndsEarly {
    v2::EndsEarly::ByVote
}

/// Keeps a field that says nothing out of the JSON.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub mod v1;
pub mod v2;
pub mod v3;

/// The version of the JSON in `games`, `seats` and `outbox`.
pub const VERSION: i64 = 2;

/// The stored form of a `Live` value.
pub trait Shape<Live>: Serialize + DeserializeOwned {
    fn store(live: &Live) -> Self;
    fn load(self) -> Live;

    fn encode(live: &Live) -> String {
        serde_json::to_string(&Self::store(live)).expect("every shape is plain JSON")
    }

    fn decode(json: &str) -> serde_json::Result<Live> {
        serde_json::from_str(json).map(Self::load)
    }
}

macro_rules! stored_as_they_are {
    ($($live:ty),*) => {$(
        impl Shape<Self> for $live {
            fn store(live: &Self) -> Self {
                Clone::clone(live)
            }

            fn load(self) -> Self {
                self
            }
        }
    )*};
}

stored_as_they_are!(bool, u8, u16, u32, usize, i64, f64, String);
// Their JSON is a part of the library's public interface, so it is fixed already.
stored_as_they_are!(puzzle::Puzzle, puzzle::Level, puzzle::Operations);

macro_rules! stored_as_numbers {
    ($($live:ident),*) => {$(
        impl Shape<game::$live> for i64 {
            fn store(live: &game::$live) -> Self {
                live.0
            }

            fn load(self) -> game::$live {
                game::$live(self)
            }
        }
    )*};
}

stored_as_numbers!(GameId, ServerId, ChannelId, PlayerId, MessageId, RoleId, Day);

macro_rules! containers {
    ($([$($generics:tt)*] $stored:ty: $live:ty, |$value:ident| $store:expr, $load:expr;)*) => {$(
        impl<$($generics)*> Shape<$live> for $stored {
            fn store($value: &$live) -> Self {
                $store
            }

            fn load(self) -> $live {
                let $value = self;
                $load
            }
        }
    )*};
}

containers! {
    [L, S: Shape<L>] Option<S>: Option<L>, |it| it.as_ref().map(S::store), it.map(S::load);
    [L, S: Shape<L>] Box<S>: Box<L>, |it| S::store(it).into(), S::load(*it).into();
    [L, S: Shape<L>] [S; 2]: [L; 2], |it| it.each_ref().map(S::store), it.map(S::load);
    [L, S: Shape<L>] Vec<S>: Vec<L>, |it| it.iter().map(S::store).collect(), it.into_iter().map(S::load).collect();
    [L: Ord, S: Shape<L> + Ord] BTreeSet<S>: BTreeSet<L>,
        |it| it.iter().map(S::store).collect(), it.into_iter().map(S::load).collect();
    [K: Ord, L, R: Shape<K> + Ord, S: Shape<L>] BTreeMap<R, S>: BTreeMap<K, L>,
        |it| it.iter().map(|(key, value)| (R::store(key), S::store(value))).collect(),
        it.into_iter().map(|(key, value)| (key.load(), value.load())).collect();
    [K, L, R: Shape<K>, S: Shape<L>] (R, S): (K, L), |it| (R::store(&it.0), S::store(&it.1)), (it.0.load(), it.1.load());
}
