//! The rules of play. They are pure: the caller passes in the time and the random generator, and gets back what
//! happened as data.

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
