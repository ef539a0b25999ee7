//! The rules of play. Pure: the time and the generator are handed in, and what happened comes back as data.

mod boards;
mod classroom;
mod ids;
mod parameters;
mod play;
mod refusal;
mod settings;
mod solo;
mod time;

pub use self::{
    boards::*, classroom::*, ids::*, parameters::*, play::*, refusal::*, settings::*, solo::*, time::*,
};
