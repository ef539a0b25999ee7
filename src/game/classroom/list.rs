//! A list of hands that a teacher has typed, such as `3 3 8 8, 1 5 5 5`.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{
    game::Refusal,
    puzzle::{Hand, PuzzleError},
};

/// What may stand between two hands. A comma or a space may also stand between a hand's cards, so the likeliest comes
/// first.
const SEPARATORS: [&[char]; 4] =
    [&[';', '|', '/', '\n', ']', ')'], &[',', '、'], &[',', '、', ';', '|', '/', '\n'], &[' ']];

/// Reads up to `most` hands of `cards` cards each.
pub fn read_list(typed: &str, cards: u8, most: u8) -> Result<Vec<Hand>, Refusal> {
    let plain: String = typed.nfkc().collect();
    let text = plain.trim().trim_end_matches(['.', '。']);
    let hand = |part: &str| match part.parse::<Hand>() {
        Ok(hand) if hand.cards().len() == usize::from(cards) => Ok(hand),
        Ok(_) | Err(PuzzleError::HandSize(_)) => Err(Refusal::ListedHandSize(part.trim().to_owned(), cards)),
        Err(error) => Err(error.into()),
    };
    let split_at = |separators: &[char]| -> Result<Vec<Hand>, Refusal> {
        text.split(separators).filter(|part| part.contains(char::is_alphanumeric)).map(hand).try_collect()
    };
    let hands = match SEPARATORS.into_iter().find_map(|separators| split_at(separators).ok()) {
        Some(hands) => hands,
        None => split_at(SEPARATORS[usize::from(!text.contains(SEPARATORS[0]))])?,
    };
    match hands.len() {
        0 => Err(Refusal::ListedHandSize(typed.to_owned(), cards)),
        count if count > most.into() => Err(Refusal::ListTooLong { count, most }),
        _ => Ok(hands),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_its_hands_are_set_apart() {
        for typed in [
            "3 3 8 8, 1 5 5 5",
            " 3 3 8 8,1 5 5 5, ",
            "3,3,8,8; A,5,5,5.",
            "3,3,8,8 1,5,5,5",
            "3388 1555",
            "3388，1555",
            "３ ３ ８ ８、１ ５ ５ ５。",
            "[3, 3, 8, 8], [1, 5, 5, 5]",
            "3-3-8-8 / 1-5-5-5",
            "3 3 8 8\n1 5 5 5\n",
        ] {
            assert_eq!(
                read_list(typed, 4, 2).map(|hands| hands.iter().join("; ")),
                Ok("3 3 8 8; 1 5 5 5".into()),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_slip_in_a_list_is_named() {
        let size = |part: &str| Refusal::ListedHandSize(part.into(), 4);
        for (typed, refusal) in [
            ("3 3 8, 8 1 5 5 5", size("3 3 8")),
            ("3 3 8 8 1 5 5 5", size("3 3 8 8 1 5 5 5")),
            ("3,3,8,8; 1,5,5", size("1,5,5")),
            (",", size(",")),
            ("3 3 8 8, 1 5 5 x", PuzzleError::NotACard("x".into()).into()),
            ("1234, 1235, 1236", Refusal::ListTooLong { count: 3, most: 2 }),
        ] {
            assert_eq!(read_list(typed, 4, 2), Err(refusal), "{typed}");
        }
    }
}
