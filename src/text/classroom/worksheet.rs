//! Turns a selection of hands into a printable worksheet.

use crate::{
    game::{Graded, Selection},
    picture::{self, Labels, Paper},
    text::Language,
};

impl Language {
    /// Returns the worksheet as a PDF. Its labels are in English if the font lacks this language's letters.
    pub fn worksheet(self, selection: Selection, hands: Vec<Graded>, paper: Paper) -> Vec<u8> {
        let labels = |language: Self| Labels {
            title: say!(language, "worksheet-title", target = selection.rules.target),
            rule: say!(language, "worksheet-rule"),
            name: say!(language, "worksheet-name"),
            answers: say!(language, "worksheet-answers"),
            footer: say!(language, "worksheet-footer", seed = selection.seed.to_string()),
        };
        let labels =
            Some(labels(self)).filter(Labels::can_be_printed).unwrap_or_else(|| labels(Self::of(None)));
        let with_answer = |Graded { dealt, .. }| Some((dealt.puzzle, dealt.examples.into_iter().next()?));
        picture::worksheet(&hands.into_iter().filter_map(with_answer).collect::<Vec<_>>(), paper, &labels)
    }
}
