//! Helpers with which a test's players use the keypad.

use crate::table::*;

/// Converts a solution to the three keys of each step. The values are computed here, independently of the bot's own
/// arithmetic.
pub fn steps(solution: &str) -> Vec<[String; 3]> {
    let (mut values, mut signs, mut steps): (Vec<Ratio>, Vec<char>, _) = (Vec::new(), Vec::new(), Vec::new());
    let binding = |sign: char| "(".find(sign).or("+-".find(sign).map(|_| 1)).unwrap_or(2);
    let mut work = |values: &mut Vec<Ratio>, sign: char| {
        let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
        let (key, value) = match sign {
            '+' => ("+", left + right),
            '-' => ("−", left - right),
            '*' => ("×", left * right),
            _ => ("÷", left / right),
        };
        let label = |value: Ratio| value.to_string().replace('-', "−");
        steps.push([label(left), key.to_owned(), label(right)]);
        values.push(value);
    };
    let spaced = format!("({solution})").replace(' ', "").chars().fold(String::new(), |text, c| match c {
        '0'..='9' => format!("{text}{c}"),
        _ => format!("{text} {c} "),
    });
    for token in spaced.split_whitespace() {
        match (token.parse::<i64>(), token.chars().next().unwrap()) {
            (Ok(number), _) => values.push(number.into()),
            (_, '(') => signs.push('('),
            (_, sign) => {
                let least = if sign == ')' { 1 } else { binding(sign) };
                while let Some(earlier) = signs.pop_if(|earlier| binding(*earlier) >= least) {
                    work(&mut values, earlier);
                }
                if sign == ')' { _ = signs.pop() } else { signs.push(sign) }
            }
        }
    }
    steps
}

type Ratio = num_rational::Ratio<i64>;

impl Sent {
    /// The labels of the buttons that are highlighted.
    pub fn lit(&self) -> Vec<&str> {
        self.buttons()
            .filter(|button| button["style"] == 1)
            .filter_map(|button| button["label"].as_str())
            .collect()
    }

    pub fn enabled(&self) -> Vec<&str> {
        self.buttons()
            .filter(|button| button["disabled"] != true)
            .filter_map(|button| button["label"].as_str())
            .collect()
    }
}

impl Table {
    /// Taps the keys that `keys` lists, separated by spaces. Returns the keypad after the last tap.
    pub async fn tap(&mut self, who: Person, keypad: &Sent, keys: &str) -> Sent {
        let mut keypad = keypad.clone();
        for key in keys.split(' ') {
            keypad = self.press(who, &keypad, key).await;
        }
        keypad
    }

    /// Taps every key of an answer except the last. Returns the keypad and the label of that last key.
    pub async fn tap_all_but_last(&mut self, who: Person, keypad: &Sent, answer: &str) -> (Sent, String) {
        let (mut keypad, mut keys) = (keypad.clone(), Vec::new());
        for [left, sign, right] in steps(answer) {
            keys.extend([(left, true), (sign, false), (right, false)]);
        }
        let (last, _) = keys.pop().unwrap();
        for (key, is_first) in keys {
            if !(is_first && keypad.lit().contains(&key.as_str())) {
                keypad = self.press(who, &keypad, &key).await;
            }
        }
        (keypad, last)
    }

    /// Expects an `old` keypad to be removed, and returns the one that the bot has sent in its place.
    pub async fn expect_keypad_in_place_of(&mut self, old: &Sent) -> Sent {
        let removed = self
            .expect("a keypad's removal", |sent| sent.kind == Kind::Deleted && sent.id() == old.id())
            .await;
        self.expect("a keypad", |sent| sent.kind == Kind::Private && sent.interaction == removed.interaction)
            .await
    }

    pub async fn tap_out(&mut self, who: Person, keypad: &Sent, answer: &str) -> Sent {
        let (keypad, last) = self.tap_all_but_last(who, keypad, answer).await;
        self.press(who, &keypad, &last).await
    }
}
