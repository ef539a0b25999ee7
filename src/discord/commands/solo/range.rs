//! The options with which `/sprint` and `/practice` set the player's own range of cards.

use crate::{
    game::{Input, Parameter, Values},
    puzzle::CARD_VALUES,
    service::RangeEnds,
};

pub fn parameters() -> [Parameter; 2] {
    [
        Parameter::new("min", "option-solo-min", Values::within(CARD_VALUES)),
        Parameter::new("max", "option-solo-max", Values::within(CARD_VALUES)),
    ]
}

pub fn read(input: &Input) -> RangeEnds {
    (input.number("min"), input.number("max"))
}
