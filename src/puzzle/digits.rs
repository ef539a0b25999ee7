//! Reads the digits of every script.

use icu_properties::{CodePointMapData, props::GeneralCategory};

/// Turns a decimal digit of any script, such as `๗` or `৭`, into its ASCII digit. Any other character stays as it is.
pub fn to_ascii(character: char) -> char {
    let is_digit = |code: &u32| {
        CodePointMapData::<GeneralCategory>::new().get32(*code) == GeneralCategory::DecimalNumber
    };
    // Unicode keeps each script's digits together and in order, so a digit's value is its place in its run.
    let run = (0..=u32::from(character)).rev().take_while(is_digit).count() as u32;
    run.checked_sub(1).and_then(|place| char::from_digit(place % 10, 10)).unwrap_or(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_every_script_have_their_value() {
        let read = |text: &str| text.chars().map(to_ascii).collect::<String>();
        for digits in ["0123456789", "๐๑๒๓๔๕๖๗๘๙", "০১২৩৪৫৬৭৮৯", "٠١٢٣٤٥٦٧٨٩", "၀၁၂၃၄၅၆၇၈၉", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"]
        {
            assert_eq!(read(digits), "0123456789");
        }
        assert_eq!(read("a²½七Ⅶ①"), "a²½七Ⅶ①");
    }
}
