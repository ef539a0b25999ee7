//! Puts a worksheet into words, and prints it.

use itertools::Itertools;

use crate::{
    game::{Graded, Worksheet},
    picture::{Exercise, Fonts, Paper, Part, Sheet},
    puzzle::{Expression, Pattern},
    text::{Language, markup::is_right_to_left, play::verdict::working},
};

pub struct Printed {
    /// One PDF for each file that was asked for.
    pub files: Vec<Vec<u8>>,
    /// What had to be left out or changed for want of a font.
    pub notes: Vec<String>,
}

impl Language {
    /// Prints a worksheet into files that each have some of its parts. Where a font is lacking, the labels fall back to
    /// English, and the title to the usual one.
    pub fn print(self, worksheet: &Worksheet, files: &[&[Part]], paper: Paper) -> Printed {
        // The page sets text from left to right only.
        let title = worksheet.title.as_deref().filter(|title| !title.contains(is_right_to_left));
        let english = Self::of(None);
        let printed = [(self, title), (self, None), (english, title), (english, None)].into_iter().find_map(
            |(language, title)| {
                let sheet = language.sheet(worksheet, title);
                let fonts = Fonts::for_text(&sheet.words(), &say!(self, "worksheet-font")).ok()?;
                let files =
                    files.iter().map(|parts| sheet.pdf(parts, paper, &fonts)).collect::<Option<_>>()?;
                let notes = [
                    (language.code() != self.code()).then(|| say!(self, "worksheet-in-english")),
                    (title != worksheet.title.as_deref()).then(|| say!(self, "worksheet-without-title")),
                ];
                Some(Printed { files, notes: notes.into_iter().flatten().collect() })
            },
        );
        printed.expect("the built-in font has all that an English sheet needs")
    }

    /// Returns true if this host has the fonts for a worksheet in this language.
    pub fn can_be_printed(self) -> bool {
        let blank = Worksheet { title: None, target: 24, exercises: Vec::new(), example: None, seed: None };
        Fonts::for_text(&self.sheet(&blank, None).words(), &say!(self, "worksheet-font")).is_ok()
    }

    fn sheet(
        self,
        Worksheet { target, exercises, example, seed, .. }: &Worksheet,
        title: Option<&str>,
    ) -> Sheet {
        let exercise = |Graded { dealt, pattern, .. }: &Graded| Exercise {
            puzzle: dealt.puzzle.clone(),
            mark: (*pattern == Some(Pattern::Fractions)).then(|| say!(self, "worksheet-fractions")),
            answer: dealt.examples[0].clone(),
            others: say!(self, "worksheet-others", count = dealt.solutions - 1),
        };
        Sheet {
            title: title.map_or_else(|| say!(self, "worksheet-title", target = *target), str::to_owned),
            rule: say!(self, "worksheet-rule", target = *target),
            name: say!(self, "worksheet-name"),
            date: say!(self, "worksheet-date"),
            example: example.as_ref().and_then(|example| self.worked_example(example)).unwrap_or_default(),
            answers: say!(self, "worksheet-answers"),
            footer: seed
                .map_or("make24".into(), |seed| say!(self, "worksheet-footer", seed = seed.to_string())),
            exercises: exercises.iter().map(exercise).collect(),
        }
    }

    fn worked_example(self, Graded { dealt, .. }: &Graded) -> Option<Vec<String>> {
        let answer = dealt.examples.first()?;
        let steps = answer.parse::<Expression>().ok()?.steps().iter().map(working).join(",  ");
        Some(vec![
            say!(self, "worksheet-example", hand = dealt.puzzle.hand().to_string(), steps = steps),
            say!(self, "worksheet-example-whole", answer = format!("{answer} = {}", dealt.puzzle.target())),
        ])
    }
}
